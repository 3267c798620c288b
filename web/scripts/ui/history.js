// One page of a game's results, as a chart and as a list.

import { byId, element, setAttribute, setText, svg } from "../dom.js";
/** @import { PastGame, Statistics } from "../types" */
import { numeral, writtenDate } from "../formats.js";
import { _, ngettext } from "../messages.js";
import { formatTime } from "./clock.js";

const CHART_WIDTH = 400;
const FEWEST_BARS = 20;

/** @param {PastGame[]} results */
function bars(results) {
  const most = Math.max(1, ...results.map(({ moves }) => moves));
  const step = CHART_WIDTH / Math.max(FEWEST_BARS, results.length);
  return results.map(({ moves, won }, index) => {
    const height = 6 + (56 * moves) / most;
    const shape = { x: (index + 0.15) * step, y: 63 - height, width: 0.7 * step, height };
    return svg("rect", { ...shape, rx: 0.15 * step, class: won ? "won" : "lost" });
  });
}

/** @param {PastGame} result @param {boolean} clearsCards */
function row({ deal, won, moves, home, elapsed_ms, ended, score, clean, resumes }, clearsCards) {
  const time = formatTime(elapsed_ms);
  const lost = clearsCards
    ? ngettext("Lost, {count} cleared", "Lost, {count} cleared", home)
    : ngettext("Lost, {count} home", "Lost, {count} home", home);
  const facts = [
    won
      ? ngettext("Won in {time}, {count} move", "Won in {time}, {count} moves", moves, { time })
      : lost,
    ...(score === null ? [] : [_("Score {score}", { score: numeral(score) })]),
    // Translators: a win with no undo and no hint.
    ...(won && clean ? [_("Clean")] : []),
  ];
  const date = writtenDate(new Date(ended), { dateStyle: "medium" });
  const [label, spoken] = resumes
    ? [_("Resume"), _("Resume {game}", { game: _("#{deal}", { deal }) })]
    : [_("Replay"), _("Replay deal {deal}", { deal })];
  const replay = { class: "secondary", "aria-label": spoken, "data-close": "" };
  return element(
    "li",
    {},
    element(
      "span",
      {},
      element("b", {}, _("#{deal}", { deal })),
      " ",
      element("span", { class: "small" }, date),
      " ",
      element(
        "span",
        { class: "small facts" },
        ...facts.map((fact) => element("span", {}, `${fact} `)),
      ),
    ),
    element("button", { type: "button", ...replay, "data-deal": String(deal) }, label),
  );
}

/** @param {Statistics} statistics */
export function drawHistory({ recent, page, last_page, place, clears_cards }) {
  byId("recent").hidden = !recent.length;
  byId("chart").replaceChildren(...bars(recent));
  byId("results").replaceChildren(...recent.map((past) => row(past, clears_cards)).reverse());
  byId("results").scrollTop = 0;
  byId("pages").hidden = !last_page;
  setText(byId("page-place"), place);
  const targets = [0, Math.max(0, page - 1), Math.min(last_page, page + 1), last_page];
  for (const [index, button] of byId("pages").querySelectorAll("button").entries()) {
    button.dataset.page = String(targets[index]);
    setAttribute(button, "aria-disabled", targets[index] === page ? "true" : null);
  }
}
