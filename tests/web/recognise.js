// Gives the recogniser each stream of events in a file, and prints what it made of every press.

import { readFileSync } from "node:fs";
import { Recogniser } from "../../web/scripts/input/recogniser.js";

function recognise({ events, slow }) {
  const recogniser = new Recogniser(() => slow);
  const [heard, landed] = [{}, new Map()];
  const hear = (intents) => {
    for (const { type, press } of intents) {
      if (heard[press.from.id].at(-1) !== type) heard[press.from.id].push(type);
    }
  };
  for (const { kind, spot, clicks, card, sent, ...point } of events) {
    for (const [id, time] of landed) {
      if (point.time - time < recogniser.times.hold) continue;
      landed.delete(id);
      hear(recogniser.linger(id));
    }
    if (kind === "down") {
      heard[point.id] = [];
      landed.set(point.id, point.time);
      recogniser.down(point, spot, clicks);
    }
    if (kind === "move") hear(recogniser.move(point));
    if (kind === "up") hear(recogniser.up(point, () => card));
    if (sent) recogniser.sent(sent);
  }
  return Object.values(heard);
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], "utf8")).map(recognise)));
