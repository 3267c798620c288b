// Shows each of Python's replies: the board, and everything around it.

import { pace } from "../../board/animation/pace.js";
import { Arrows } from "../../board/arrows.js";
import { Board } from "../../board/board.js";
import { Cursor } from "../../board/handling/cursor.js";
import { Hand } from "../../board/handling/hand.js";
import { afterPaint, all, byId, say, setText } from "../../dom.js";
import { keepPlace } from "../../engine/place.js";
import { cardOf } from "../../engine/table.js";
import { formatTime } from "../../formats.js";
/** @import { Change } from "../../board/animation/choreography.js" */
/** @import { Reply, Request, Send, View } from "../../types" */
import { _ } from "../../messages.js";
import { scoreOf } from "../../sound/score.js";
import { hush, play, tick } from "../../sound/speaker.js";
import { drawChallenge } from "../endings/challenge.js";
import { showWin } from "../endings/win.js";
import { drawChooseDeal } from "../games/choose-deal.js";
import { drawGames } from "../games/games.js";
import { isChoosing } from "../games/welcome.js";
import { drawSettings } from "../settings/settings.js";
import { sheetOf } from "../shared/sheets.js";
import { showSolution } from "../solver/copy.js";
import { Clock } from "./frame/clock.js";
import { drawControls } from "./frame/controls.js";
import { drawHeader, drawTitle } from "./frame/header.js";
import { HeldHeight } from "./frame/held-height.js";
import { drawHowTo } from "./frame/how-to.js";
import { drawPad, lightPlace } from "./frame/pad.js";
import { Review } from "./frame/review.js";
import { drawStats } from "./frame/stats.js";
import { lightHint } from "./hint.js";
import { announce, note } from "./notes.js";

// The parts of the page that show one of the view's own words.
const wordings = all("[data-view]");
const [time] = all('[data-stat="time"]');

export class Screen {
  board = new Board(byId("board"));
  #arrows = new Arrows(this.board);
  clock = new Clock((reading) => setText(time, reading));
  #tick = 0;
  #rows = ["stats", "status-row"].map((id) => new HeldHeight(byId(id)));

  /** @param {Send} send */
  constructor(send) {
    this.hand = new Hand(this.board, send, announce);
    this.cursor = new Cursor(this.board, this.hand);
    this.send = send;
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
    if (reply.solution) showSolution(reply.solution);
    this.#pace(view, request);
    if (!isChoosing()) keepPlace(view);
  }

  /** Keeps a playback moving. @param {View} view @param {Request} request */
  #pace({ tick_ms }, { type }) {
    if (type === "searched" && this.#tick) return;
    clearTimeout(this.#tick);
    this.#tick = tick_ms ? setTimeout(() => this.send({ type: "tick" }), tick_ms) : 0;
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
    say("status", _("One moment…"));
    if (card !== undefined) this.board.sprites.get(card)?.button.classList.add("waiting");
  }

  /** @param {Change} change @param {boolean} aloud */
  draw(change, aloud = false) {
    const { view, cue } = change;
    drawSettings(view.settings);
    if (view.game !== this.board.view?.game) {
      drawHeader(view);
      drawGames(view.game);
    }
    drawPad(view);
    const tracks = this.board.draw(change);
    lightPlace(this.board, view);
    if (!view.settings.sound) hush();
    else if (cue && aloud) afterPaint(() => play(scoreOf(cue, tracks, pace())));
    this.hand.refresh();
    drawControls(view.controls);
    this.clock.follow(view);
    this.#drawText(view);
    const occasion = [view.dealing, !view.review, view.lost, view.settings.large_print, view.stats];
    for (const row of this.#rows) row.keepFor(occasion.join());
    this.review.draw(view.review);
    this.#arrows.draw(view.arrows);
    drawChallenge(view.challenge);
    if (view.in_progress) sheetOf("win").close();
  }

  /** @param {View} view */
  #drawText(view) {
    /** @type {Record<string, unknown>} */
    const words = { ...view, ...view.deal_field, best: formatTime(view.best_ms) };
    for (const part of wordings) setText(part, String(words[String(part.dataset.view)] ?? ""));
    document.body.classList.toggle("lost", view.lost);
    drawStats(view);
    drawChooseDeal(view);
    drawHowTo(view);
    drawTitle(view);
  }
}
