// One page of a game's results, as a chart and as a list.

import { all, byId, say, setAttribute, stamp, svg } from "../../dom.js";
/** @import { PastGame, Statistics } from "../../types" */
import { formatTime, numeral, shortDate } from "../../formats.js";
import { _, ngettext } from "../../messages.js";
import { asks } from "../shared/requests.js";

const CHART = { width: 400, height: 90 };
const FEWEST_BARS = 20;

/** @param {PastGame[]} results */
function bars(results) {
  const most = Math.max(1, ...results.map(({ moves }) => moves));
  const step = CHART.width / Math.max(FEWEST_BARS, results.length);
  return results.map(({ moves, won }, index) => {
    const height = 6 + ((CHART.height - 8) * moves) / most;
    const shape = { x: (index + 0.15) * step, y: CHART.height - 1 - height, width: 0.7 * step };
    return svg("rect", { ...shape, height, rx: 0.2 * step, "data-mark": won ? "won" : "lost" });
  });
}

/** @param {PastGame} result @param {Statistics} statistics */
function row({ deal, won, moves, home, elapsed_ms, ended, score, clean, resumes }, statistics) {
  const time = formatTime(elapsed_ms);
  const lost = statistics.clears_cards
    ? ngettext("Lost, {count} cleared", "Lost, {count} cleared", home)
    : ngettext("Lost, {count} home", "Lost, {count} home", home);
  const facts = [
    won
      ? ngettext("Won in {time}, {count} move", "Won in {time}, {count} moves", moves, { time })
      : lost,
    ...(score === null ? [] : [_("Score {score}", { score: numeral(score) })]),
    // Translators: a win with no undo and no hint.
    ...(won && clean ? [_("Clean")] : []),
  ].join(" · ");
  const [name, label] = [_("#{deal}", { deal }), resumes ? _("Resume") : _("Replay")];
  const made = stamp("past-game", { name, date: shortDate(ended), facts, label });
  const [button] = all("button", made);
  made.dataset.mark = won ? "won" : "lost";
  button.ariaLabel = resumes
    ? _("Resume {game}", { game: name })
    : _("Replay deal {deal}", { deal });
  asks(button, { type: "replay", deal, game: statistics.game });
  return made;
}

/** @param {Statistics} statistics */
export function drawHistory(statistics) {
  const { recent, page, last_page, place } = statistics;
  byId("recent").hidden = byId("recent-chart").hidden = !recent.length;
  byId("chart").replaceChildren(...bars(recent));
  byId("results").replaceChildren(...recent.map((past) => row(past, statistics)).reverse());
  byId("results").scrollTop = 0;
  byId("pages").hidden = !last_page;
  say("page-place", place);
  const targets = [0, Math.max(0, page - 1), Math.min(last_page, page + 1), last_page];
  for (const [index, button] of all("#pages button").entries()) {
    button.dataset.page = String(targets[index]);
    setAttribute(button, "aria-disabled", targets[index] === page ? "true" : null);
  }
}
