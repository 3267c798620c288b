// The Statistics dialog.

/** @import { Result, Send, Statistics } from "../types" */
import { byId, closest, element, svg } from "../dom.js";
import { formatTime } from "./clock.js";

/** @param {Record<string, string | number | null>} figures By label. */
export function figureList(figures) {
  return Object.entries(figures).map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, String(value ?? "–"))),
  );
}

/** @param {Result[]} results */
function bars(results) {
  const most = Math.max(1, ...results.map(({ moves }) => moves));
  return results.map(({ moves, won }, index) => {
    const height = 6 + (56 * moves) / most;
    const shape = { x: index * 20 + 2, y: 63 - height, width: 15, height, rx: 3 };
    return svg("rect", { ...shape, class: won ? "won" : "lost" });
  });
}

/** @param {Result} result */
function row({ deal, won, moves, home, elapsed_ms }) {
  const outcome = won ? `Won in ${formatTime(elapsed_ms)}, ${moves} moves` : `Lost, ${home} home`;
  const replay = { class: "secondary", "aria-label": `Replay deal ${deal}`, "data-close": "" };
  return element(
    "li",
    {},
    element(
      "span",
      {},
      element("b", {}, `#${deal}`),
      " ",
      element("span", { class: "small" }, outcome),
    ),
    element("button", { type: "button", ...replay, "data-deal": String(deal) }, "Replay"),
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
  byId("recent").hidden = !statistics.recent.length;
  byId("chart").replaceChildren(...bars(statistics.recent));
  byId("results").replaceChildren(...statistics.recent.map(row).reverse());
}

/** @param {Send} send */
export function listenToStatistics(send) {
  byId("confirm-reset").addEventListener("click", () => send({ type: "reset_statistics" }));
  byId("results").addEventListener("click", (event) => {
    const deal = closest(event, "[data-deal]")?.dataset.deal;
    if (deal) send({ type: "replay", deal: Number(deal) });
  });
  byId("statistics").addEventListener("opening", async () => {
    const { statistics } = await send({ type: "statistics" });
    if (statistics) draw(statistics);
  });
}
