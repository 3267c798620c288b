// Spreads each column in a file, or plans each change of view, and prints the results.

import { readFileSync } from "node:fs";
import { backwards, planMoves } from "../../web/scripts/board/animation/motion.js";
import { spread } from "../../web/scripts/board/spread.js";

const byCard = (stops) => new Map(stops.entries());
const JOBS = {
  spread: ({ geometry, area, pile }) => spread(geometry, area, pile, 0),
  plan({ before, after, steps }) {
    const tracks = planMoves(byCard(before), byCard(after), steps);
    return [tracks, backwards(tracks)].map((each) => Object.fromEntries(each));
  },
};

const [job, file] = process.argv.slice(2);
console.log(JSON.stringify(JSON.parse(readFileSync(file, "utf8")).map(JOBS[job])));
