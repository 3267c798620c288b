// Progress: all games at a glance, and one in depth.

import { all, byId, closest, say, stamp } from "../../dom.js";
/** @import { Glance, KindOfWins, Send, Statistics } from "../../types" */
import { formatTime, numeral, percentage } from "../../formats.js";
import { _ } from "../../messages.js";
import { figure } from "../shared/figures.js";
import { goTo, onOpening } from "../shared/sheets.js";
import { drawHabits } from "./habits.js";
import { drawHistory } from "./history.js";

/** @param {number} won @param {number} played */
const tallyOf = (won, played) =>
  _("{won} of {total} won", { won: numeral(won), total: numeral(played) });

/** @param {Glance} glance @param {string} chosen */
function tile({ game, title, played, won, win_rate }, chosen) {
  const rate = win_rate === null ? "–" : percentage(win_rate);
  const made = stamp("at-a-glance", { title, rate, tally: tallyOf(won, played) });
  made.style.setProperty("--share", `${win_rate ?? 0}%`);
  made.dataset.of = game;
  made.ariaPressed = String(game === chosen);
  return made;
}

/** @param {KindOfWins} kind */
function drawKind(kind) {
  const made = stamp("kind-of-wins", kind);
  all("dl", made)[0].append(
    figure(_("Best time"), formatTime(kind.best_ms)),
    figure(_("Average time"), formatTime(kind.average_ms)),
    figure(_("Fewest moves"), kind.fewest_moves),
    figure(_("Average moves"), kind.average_moves),
  );
  return made;
}

/** @param {Statistics} statistics */
function draw(statistics) {
  const { glance, game, title, win_rate: percent, bankroll } = statistics;
  const sum = (/** @type {"won" | "played"} */ part) => glance.reduce((n, g) => n + g[part], 0);
  const mostCards = statistics.clears_cards ? _("Most cards cleared") : _("Most cards home");
  say("all-games", tallyOf(sum("won"), sum("played")));
  for (const id of ["in-depth", "reset-game"]) say(id, title);
  byId("glance").replaceChildren(...glance.map((other) => tile(other, game)));
  byId("figures").replaceChildren(
    figure(_("Played"), statistics.played),
    figure(_("Won"), statistics.won),
    figure(_("Win rate"), percent === null ? null : percentage(percent)),
    figure(_("Clean wins"), statistics.clean_wins),
    figure(_("Current streak"), statistics.streak),
    figure(_("Longest streak"), statistics.longest_streak),
    ...(statistics.most_home === null ? [] : [figure(mostCards, statistics.most_home)]),
    ...(statistics.keeps_score ? [figure(_("Best score"), statistics.best_score)] : []),
    ...(bankroll === null ? [] : [figure(_("Bankroll"), bankroll)]),
  );
  byId("kinds").replaceChildren(...statistics.kinds.map(drawKind));
  drawHabits(statistics.habits);
  drawHistory(statistics);
}

/** @param {Send} send */
export function listenToProgress(send) {
  let game = "";
  const show = async (page = 0) => {
    const { statistics } = await send({ type: "statistics", game, page });
    if (statistics) draw(statistics);
  };
  onOpening("progress", () => {
    // A press on one of the last visit's rows would be lost when the new ones came.
    for (const id of ["glance", "habit-rows", "results"]) byId(id).replaceChildren();
    game = "";
    show();
  });
  byId("confirm-reset").addEventListener("click", () => {
    send({ type: "reset_statistics", game });
    show();
  });
  byId("progress").addEventListener("click", async (event) => {
    const { of, page } = closest(event, "button")?.dataset ?? {};
    game = of ?? game;
    if (of || page) await show(Number(page ?? 0));
    if (of) goTo(byId("in-depth"));
  });
}
