// The Statistics dialog.

import { byId, closest, element, svg } from "../dom.js";
/** @import { RecentGame, Send, Statistics } from "../types" */
import { _, ngettext } from "../messages.js";
import { formatTime } from "./clock.js";

/** @param {[label: string, value: string | number | null][]} figures */
export function figureList(figures) {
  return figures.map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, String(value ?? "–"))),
  );
}

/** @param {RecentGame[]} results */
function bars(results) {
  const most = Math.max(1, ...results.map(({ moves }) => moves));
  return results.map(({ moves, won }, index) => {
    const height = 6 + (56 * moves) / most;
    const shape = { x: index * 20 + 2, y: 63 - height, width: 15, height, rx: 3 };
    return svg("rect", { ...shape, class: won ? "won" : "lost" });
  });
}

/** @param {RecentGame} result */
function row({ deal, won, moves, home, elapsed_ms }) {
  const time = formatTime(elapsed_ms);
  const outcome = won
    ? ngettext("Won in {time}, {count} move", "Won in {time}, {count} moves", moves, { time })
    : ngettext("Lost, {count} home", "Lost, {count} home", home);
  const spoken = _("Replay deal {deal}", { deal });
  const replay = { class: "secondary", "aria-label": spoken, "data-close": "" };
  return element(
    "li",
    {},
    element(
      "span",
      {},
      element("b", {}, _("#{deal}", { deal })),
      " ",
      element("span", { class: "small" }, outcome),
    ),
    element("button", { type: "button", ...replay, "data-deal": String(deal) }, _("Replay")),
  );
}

/** @param {Statistics} statistics */
function draw(statistics) {
  const { win_rate: percent } = statistics;
  const figures = figureList([
    [_("Played"), statistics.played],
    [_("Won"), statistics.won],
    [_("Win rate"), percent === null ? null : _("{percent}%", { percent })],
    [_("Current streak"), statistics.streak],
    [_("Longest streak"), statistics.longest_streak],
    [_("Best time"), formatTime(statistics.best_ms)],
    [_("Fewest moves"), statistics.fewest_moves],
    [_("Most cards home"), statistics.most_home],
  ]);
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
