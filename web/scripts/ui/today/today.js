// Today: a day's deals, with the game on the table featured. A day is the device's own.

import { all, byId, closest, say, setAttribute } from "../../dom.js";
/** @import { Board } from "../../board/board.js" */
/** @import { Calendar, Send } from "../../types" */
import { isoDay, noonOf, writtenDate } from "../../formats.js";
import { _, ngettext } from "../../messages.js";
import { showDrawing } from "../shared/drawing.js";
import { asks } from "../shared/requests.js";
import { goTo, onOpening, sheetOf } from "../shared/sheets.js";
import { drawMonth } from "./calendar.js";
import { drawPuzzle } from "./puzzle.js";

const DAY_MS = 86_400_000;

/** @param {string} day @param {string | undefined} featured @param {Calendar["games"]} games */
function drawDeals(day, featured, games) {
  say("chosen-day", writtenDate(noonOf(day), { weekday: "long", day: "numeric", month: "long" }));
  for (const button of all("[data-daily]")) {
    const { daily = "", name: game = "" } = button.dataset;
    const spoken = { won: _("{game}, won", { game }), begun: _("{game}, begun", { game }) };
    button.ariaLabel = spoken[games[daily]] ?? game;
    button.hidden = daily === featured;
    if (button.hidden) say("featured-title", game);
    setAttribute(button, "data-mark", games[daily] ?? null);
    asks(button, { type: "play_daily", day, game: daily });
  }
  const state = games[featured ?? ""];
  setAttribute(byId("featured"), "data-mark", state ?? null);
  say("play-featured", { won: _("Replay"), begun: _("Resume") }[state] ?? _("Play this deal"));
  byId("play-featured").className = state === "won" ? "secondary" : "primary";
  asks(byId("play-featured"), { type: "play_daily", day });
}

/** @param {Board} board @param {Send} send */
export function listenToToday(board, send) {
  let [today, chosen, monthsBack, watch] = ["", "", 0, 0];
  /** @type {Omit<Calendar, "drawing" | "puzzle">} */
  let known = { won: [], streak: 0, medals: [], games: {} };

  const turn = (/** @type {number} */ months) => {
    monthsBack = Math.max(0, months);
    drawMonth(monthsBack, chosen, known);
  };

  /** @param {string} day */
  async function choose(day) {
    chosen = day;
    const before = isoDay(new Date(noonOf(today).getTime() - DAY_MS));
    asks(byId("yesterday"), { type: "play_daily", day: before });
    drawDeals(day, board.view?.daily_game, {});
    showDrawing(byId("featured-deal"));
    drawPuzzle(day);
    turn(monthsBack);
    const { calendar, view } = await send({ type: "calendar", day });
    if (!calendar || day !== chosen) return;
    known = calendar;
    say("streak", ngettext("Streak: {count} day", "Streak: {count} days", known.streak));
    drawDeals(day, view.daily_game, known.games);
    showDrawing(byId("featured-deal"), calendar.drawing);
    drawPuzzle(day, calendar.puzzle);
    turn(monthsBack);
  }

  function showToday() {
    [today, monthsBack] = [isoDay(new Date()), 0];
    choose(today);
  }

  onOpening("today", () => {
    showToday();
    clearInterval(watch);
    // A timer set for midnight would be late after the device has slept.
    watch = setInterval(() => {
      if (!sheetOf("today").open) clearInterval(watch);
      else if (today !== isoDay(new Date())) showToday();
    }, 1000);
  });
  byId("earlier").addEventListener("click", () => turn(monthsBack + 1));
  byId("later").addEventListener("click", () => turn(monthsBack - 1));
  byId("days").addEventListener("click", (event) => {
    const day = closest(event, "[data-day]")?.dataset.day;
    if (!day) return;
    choose(day);
    goTo(byId("chosen-day"));
  });
}
