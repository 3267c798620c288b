// The Statistics dialog.

import { byId, closest } from "../dom.js";
/** @import { Send, Statistics } from "../types" */
import { percentage } from "../formats.js";
import { _ } from "../messages.js";
import { formatTime } from "./clock.js";
import { figure, tableRow, written } from "./figures.js";
import { drawHistory } from "./history.js";

/** @param {Statistics} statistics */
function figures(statistics) {
  const { win_rate: percent, bankroll } = statistics;
  const mostCards = statistics.clears_cards ? _("Most cards cleared") : _("Most cards home");
  const bests = [
    figure(_("Best time"), formatTime(statistics.best_ms)),
    figure(_("Fewest moves"), statistics.fewest_moves),
    figure(mostCards, statistics.most_home),
  ];
  return [
    figure(_("Played"), statistics.played),
    figure(_("Won"), statistics.won),
    figure(_("Win rate"), percent === null ? null : percentage(percent)),
    figure(_("Clean wins"), statistics.clean_wins),
    figure(_("Current streak"), statistics.streak),
    figure(_("Longest streak"), statistics.longest_streak),
    ...(statistics.has_kinds ? [] : bests),
    ...(statistics.keeps_score ? [figure(_("Best score"), statistics.best_score)] : []),
    ...(bankroll === null ? [] : [figure(_("Bankroll"), bankroll)]),
  ];
}

/** @param {Statistics} statistics */
function draw(statistics) {
  byId("figures").replaceChildren(...figures(statistics));
  const kinds = statistics.kinds.map(({ name, best_ms, fewest_moves }) =>
    tableRow(name, formatTime(best_ms), written(fewest_moves)),
  );
  byId("kinds").hidden = !kinds.length;
  byId("kind-rows").replaceChildren(...kinds);
  drawHistory(statistics);
}

/** @param {Send} send */
export function listenToStatistics(send) {
  const show = async (page = 0) => {
    const { statistics } = await send({ type: "statistics", page });
    if (statistics) draw(statistics);
  };
  byId("confirm-reset").addEventListener("click", () => send({ type: "reset_statistics" }));
  byId("recent").addEventListener("click", (event) => {
    const { deal, page } = closest(event, "button")?.dataset ?? {};
    if (deal) send({ type: "replay", deal: Number(deal) });
    if (page) show(Number(page));
  });
  byId("statistics").addEventListener("opening", () => {
    // A press on one of the last visit's rows would be lost when the new ones came.
    byId("results").replaceChildren();
    show();
  });
}
