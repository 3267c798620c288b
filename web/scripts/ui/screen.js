// Shows each of Python's replies: the board, and everything around it.

import { Board } from "../board/board.js";
import { Cursor } from "../board/cursor.js";
import { Hand } from "../board/hand.js";
import { pace } from "../board/pace.js";
import { afterPaint, byId, element, setText } from "../dom.js";
import { keepPlace } from "../engine/place.js";
import { cardOf } from "../engine/table.js";
/** @import { Change } from "../board/choreography.js" */
/** @import { Reply, Request, Send, View } from "../types" */
import { _ } from "../messages.js";
import { scoreOf } from "../sound/score.js";
import { hush, play, tick } from "../sound/speaker.js";
import { drawChallenge } from "./challenge.js";
import { drawDealField, drawSeries } from "./choose-deal.js";
import { Clock, formatTime } from "./clock.js";
import { Controls } from "./controls.js";
import { drawHeader } from "./header.js";
import { HeldHeight } from "./held-height.js";
import { lightHint } from "./hint.js";
import { drawHowTo } from "./how-to.js";
import { drawLevels, offerLevels } from "./levels.js";
import { announce, note } from "./notes.js";
import { Review } from "./review.js";
import { drawSettings } from "./settings.js";
import { isChoosing } from "./welcome.js";
import { drawWin, showWin } from "./win.js";

/** @param {string} name */
const stat = (name) => /** @type {Element} */ (document.querySelector(`[data-stat="${name}"]`));

/** @param {string} name @param {string | number} value */
function showStat(name, value) {
  setText(stat(name), String(value));
}

/** @param {string} name @param {string} verdict */
function showVerdict(name, verdict) {
  showStat(name, verdict);
  stat(name).classList.toggle("pending", verdict === _("checking…"));
}

/** The figures that only some games have. @param {View["counters"]} counters */
function drawCounters(counters) {
  for (const old of document.querySelectorAll(".counter")) old.remove();
  const drawn = counters.map(({ id, label, value }) => {
    const figure = element("dd", { "data-stat": id }, String(value));
    return element("div", { class: "counter" }, element("dt", {}, label), figure);
  });
  document.querySelector(".stat-time")?.before(...drawn);
}

/** @param {string} caveat */
function drawCaveat(caveat) {
  for (const line of document.querySelectorAll("[data-caveat]")) setText(line, caveat);
  byId("sees-all").hidden = !caveat;
}

export class Screen {
  board = new Board(byId("board"));
  clock = new Clock((time) => showStat("time", time));
  #tick = 0;
  #rows = ["stats", "status-row"].map((id) => new HeldHeight(byId(id)));

  /** @param {Send} send */
  constructor(send) {
    this.hand = new Hand(this.board, send, announce);
    this.cursor = new Cursor(this.board, this.hand);
    this.controls = new Controls(send);
    this.review = new Review(this.board, send);
  }

  /** @param {Reply} reply @param {Request} request */
  show(reply, request) {
    const { view, cue } = reply;
    const before = this.board.view;
    const card = cardOf(request);
    const wasDragged = card !== undefined && this.board.sprites.get(card)?.adrift;
    if (card !== undefined && cue === "refuse") this.board.refuse(card);
    else if (card !== undefined) this.board.letGo(card);
    if (request.type !== "open") this.board.mark("waiting", []);
    // Restoring the focus makes the browser lay the page out, so all changes come before it.
    this.cursor.keepThrough(() => {
      this.draw(reply, request.type !== "open");
      const moved = view.dealing !== before?.dealing || view.moves !== before.moves;
      if (moved || reply.hint) lightHint(this.board, reply.hint);
      if (reply.announcement) announce(reply.announcement);
      // The status line is only spoken when it changes.
      else if (reply.refusal === before?.status && reply.refusal) announce(reply.refusal);
      for (const warning of reply.warnings) note(warning);
    });
    if (wasDragged && cue !== "refuse" && view.settings.sound) tick();
    if (cue === "win") showWin(this.board, reply);
    this.#pace(view, request);
    if (!isChoosing()) keepPlace(view);
  }

  /** Keeps a playback moving. @param {View} view @param {Request} request */
  #pace({ tick_ms }, { type }) {
    if (type === "searched" && this.#tick) return;
    clearTimeout(this.#tick);
    this.#tick = tick_ms ? setTimeout(() => this.controls.send({ type: "tick" }), tick_ms) : 0;
  }

  /** Show a move that Python has yet to confirm.
   * @param {View} view @param {number} [card] The one that the player moved. */
  showAhead(view, card) {
    if (card !== undefined) this.board.letGo(card);
    this.board.mark("waiting", []);
    this.cursor.keepThrough(() => this.draw({ view, cue: "move" }, true));
  }

  /** Show that something asked for while Python starts has been heard. @param {number} [card] */
  showWaiting(card) {
    setText(byId("status"), _("One moment…"));
    if (card !== undefined) this.board.sprites.get(card)?.button.classList.add("waiting");
  }

  /** @param {Change} change @param {boolean} aloud */
  draw(change, aloud = false) {
    const { view, cue } = change;
    drawSettings(view.settings);
    if (view.game !== this.board.view?.game) {
      drawHeader(view);
      drawCaveat(view.caveat);
      drawSeries(view.deal_field);
      offerLevels(view.deal_field.levels);
    }
    const tracks = this.board.draw(change);
    if (!view.settings.sound) hush();
    else if (cue && aloud) afterPaint(() => play(scoreOf(cue, tracks, pace())));
    this.hand.refresh();
    this.controls.draw(view.controls);
    this.clock.follow(view);
    this.#drawText(view);
    const occasion = [
      view.dealing,
      !view.review,
      view.lost,
      view.settings.large_print,
      view.winnable === null,
    ];
    for (const row of this.#rows) row.keepFor(occasion.join());
    this.review.draw(view.review);
    drawChallenge(view.challenge);
    drawWin(view);
  }

  /** @param {View} view */
  #drawText(view) {
    showStat("deal", view.deal);
    showStat("level", view.level);
    byId("deal-level").hidden = !view.level;
    showStat("moves", view.moves);
    // A playback has a Pause of its own.
    byId("may-pause").hidden = view.controls.some(({ keys }) => keys.includes("p"));
    showStat("best", formatTime(view.best_ms));
    showVerdict("solvable", view.solvable);
    setText(byId("solvable-verdict"), view.solvable);
    setText(byId("solvable-help"), view.solvable_help);
    showVerdict("winnable", view.winnable ?? "");
    byId("winnable").toggleAttribute("hidden", view.winnable === null);
    drawCounters(view.counters);
    const crowded = view.winnable !== null || view.counters.length > 0 || Boolean(view.level);
    byId("stats").classList.toggle("crowded", crowded);
    setText(byId("status"), view.status);
    document.body.classList.toggle("lost", view.lost);
    drawDealField(view.deal_field);
    drawLevels(view);
    drawHowTo(view);
    // A lesson and an entered position have a word in place of the number.
    const title = Number(view.deal)
      ? _("{game} #{deal} · Demilune", { game: view.title, deal: view.deal })
      : _("{title} · Demilune", { title: view.title });
    if (document.title !== title) document.title = title;
  }
}
