// The Statistics dialog.

/** @import { Send, Statistics } from "../types" */
import { byId, element } from "../dom.js";
import { formatTime } from "./clock.js";

/** @param {Record<string, string | number | null>} figures By label. */
export function figureList(figures) {
  return Object.entries(figures).map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, String(value ?? "–"))),
  );
}

/** @param {Statistics} statistics */
function draw(statistics) {
  const figures = figureList({
    Played: statistics.played,
    Won: statistics.won,
    "Win rate": statistics.win_rate === null ? null : `${statistics.win_rate}%`,
    "Current streak": statistics.streak,
    "Longest streak": statistics.longest_streak,
    "Best time": formatTime(statistics.best_ms),
    "Fewest moves": statistics.fewest_moves,
    "Most cards home": statistics.most_home,
  });
  byId("figures").replaceChildren(...figures);
}

/** @param {Send} send */
export function listenToStatistics(send) {
  byId("statistics").addEventListener("opening", async () => {
    const { statistics } = await send({ type: "statistics" });
    if (statistics) draw(statistics);
  });
}
