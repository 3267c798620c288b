// Talks to the table's worker. Requests go one at a time and in order, and one made before
// Python is up simply waits its turn.

import { isoDay } from "../formats.js";
import { hasMouse } from "../input/mouse.js";
import { TRANSLATION } from "../language.js";
/** @import { ClockReading, Envelope, Input, Progress, Reply, Request, View } from "../types" */
/** @import { Storage } from "./storage.js" */
/** @typedef {{ request: Request & Envelope, done: (reply: Reply) => void, retried?: true,
 *   isRefused?: boolean }} Pending */
/** @typedef {{ action: () => void, input?: Input, outdated?: true }} HeldBack */
import { _ } from "../messages.js";
import { place } from "./place.js";
import { Python } from "./python.js";

// The page makes these requests by itself, so the player's keys have no reason to wait for them.
const UNPROMPTED = ["open", "searched", "sync", "my_games", "draw_saved"];

// No dealing has this name, so Python drops any move that is meant for it.
const NO_DEALING = "";

/** The card that a request is about, if any. @param {Request} request */
export const cardOf = (request) => ("card" in request ? request.card : undefined);

/** @param {Pending} pending */
const isPrompted = ({ request }) => !UNPROMPTED.includes(request.type);

/** @param {Input} input */
const isMove = (input) =>
  !("type" in input) || "card" in input || ["act", "again", "undo", "redo"].includes(input.type);

export class Table {
  /** @type {Pending[]} */
  #queue = [];
  /** @type {HeldBack[]} */
  #waiting = [];
  /** The one that is being run. @type {HeldBack | undefined} */
  #running;
  #asking = false;
  /** @type {Python | undefined} */
  python;

  /**
   * @param {Storage} storage
   * @param {object} page
   * @param {() => ClockReading} page.clock
   * @param {() => string | undefined} page.dealing
   * @param {(request: Request) => void} page.waiting Told of a request made before Python is up.
   * @param {(moves: Input[]) => void} page.unanswered Told whenever they may have changed.
   * @param {(request: Request) => boolean} page.willRefuse Whether its view says so of that one.
   * @param {(view: View) => boolean} page.wasMisled Whether it showed another board until now.
   * @param {() => void} page.asking Told as each of the player's requests leaves for Python.
   * @param {(progress: Progress) => void} page.searched
   * @param {() => void} page.wantsSnapshot
   * @param {() => void} page.dropped Told when moves were made on a board that was out of date.
   * @param {(text: string) => void} page.warn
   * @param {(reply: Reply, request: Request) => void} page.show
   * @param {(state: "loading" | "ready" | "failed", cause?: string) => void} page.state
   * @param {(loaded: number, total: number) => void} page.progress
   */
  constructor(storage, page) {
    this.storage = storage;
    this.page = page;
  }

  stop() {
    this.python?.stop();
  }

  /** @param {boolean} afresh After a failure, which what an earlier start has kept may have caused. */
  start(afresh = false) {
    this.stop();
    this.page.state("loading");
    this.#asking = false;
    this.#queue = this.#queue.filter(({ request }) => request.type !== "open");
    /** @type {Request} */
    const request = { type: "open", query: "", catalogue: TRANSLATION?.forPython };
    this.#queue.unshift({ request, done: () => this.page.state("ready") });
    this.python = new Python(
      "table",
      {
        ready: (wantsSnapshot) => {
          this.#ask();
          if (wantsSnapshot) this.page.wantsSnapshot();
        },
        searched: this.page.searched,
        reply: (reply) => this.#answered(reply),
        failure: (cause) => this.#died(cause),
        progress: this.page.progress,
      },
      afresh,
    );
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  send = (request) =>
    new Promise((done) => {
      /** @type {Pending} */
      const pending = { request: { dealing: this.page.dealing(), ...request }, done };
      const wouldOvertake = this.isHoldingBack && !this.#running && isPrompted(pending);
      if (wouldOvertake) this.afterMoves(() => this.#enqueue(pending), request);
      else this.#enqueue(pending);
    });

  /** @param {Pending} pending */
  #enqueue(pending) {
    const { request } = pending;
    // A second tap on a card that has yet to move is impatience, not another move.
    const card = cardOf(request);
    const repeats = (/** @type {Pending} */ other) =>
      !other.isRefused && cardOf(other.request) === card;
    if (card !== undefined && request.type !== "redirect" && this.#queue.some(repeats)) return;
    if (this.#running?.outdated) request.dealing = NO_DEALING;
    this.#queue.push(pending);
    const isEarly = this.#isStarting && isPrompted(pending);
    if (isEarly) pending.isRefused = this.page.willRefuse(request);
    this.#noteUnanswered(); // before anything is drawn
    if (isEarly) this.page.waiting(request);
    this.#ask();
  }

  get #isStarting() {
    return !this.python?.ready || this.#queue[0]?.request.type === "open";
  }

  /** Whether Python has yet to be told the page's address. */
  get isUnopened() {
    return this.#queue[0]?.request.type === "open" && !this.#asking;
  }

  /** Whether the player has asked for something that may change the board. */
  get isBusy() {
    return this.#queue.some((pending) => isPrompted(pending) && !pending.isRefused);
  }

  /** Whether the board that is shown may be several moves behind the player. */
  get isBehind() {
    return this.isHoldingBack || (this.#isStarting && this.isBusy);
  }

  /** They name cards of a board that is about to be replaced. */
  forgetRefused() {
    this.#queue = this.#queue.filter(({ isRefused }) => !isRefused);
  }

  #noteUnanswered() {
    const sent = this.#queue.flatMap(({ request: { dealing, ...request }, isRefused }) =>
      isRefused || dealing === NO_DEALING ? [] : [request],
    );
    const held = this.#waiting.flatMap(({ input, outdated }) =>
      input && !outdated ? [input] : [],
    );
    this.page.unanswered([...sent, ...held].filter(isMove));
  }

  /** @param {Request} request As it was given to `page.waiting`. */
  isPending = (request) => this.#queue.some((pending) => pending.request === request);

  /** Moves that were made on a board that turns out to be out of date must not be played. */
  #dropMoves() {
    const wereMade = this.#queue.some(({ request }) => isMove(request));
    for (const { request } of this.#queue) request.dealing = NO_DEALING;
    for (const heldBack of this.#waiting) heldBack.outdated = true;
    if (wereMade) this.page.dropped();
  }

  /** All that the worker knew is in storage, so another can take over where it stopped.
   * @param {string} cause */
  #died(cause) {
    const [pending] = this.#queue;
    if (pending?.request.type === "open") return this.page.state("failed", cause);
    if (pending?.retried) {
      this.#queue.shift();
      this.#noteUnanswered();
      this.page.warn(_("That could not be done. {cause} Your game is as it was.", { cause }));
    } else if (pending) pending.retried = true;
    this.start();
  }

  /** Whether anything given to `afterMoves` has yet to run. */
  get isHoldingBack() {
    return this.#waiting.length > 0;
  }

  /** Run something once the player's requests so far are answered.
   * @param {() => void} action @param {Input} [input] What it does, if a later page could too. */
  afterMoves(action, input) {
    this.#waiting.push({ action, input });
    this.#runWaiting();
  }

  #runWaiting() {
    while (this.#waiting.length && !this.isBusy) {
      this.#running = this.#waiting.shift();
      try {
        this.#running?.action();
      } finally {
        this.#running = undefined;
      }
    }
    this.#noteUnanswered();
  }

  #ask() {
    if (this.#asking || !this.#queue.length || !this.python?.ready) return;
    this.#asking = true;
    const { request } = this.#queue[0];
    if (isPrompted(this.#queue[0])) this.page.asking();
    // The player may have chosen a game since Python began to load.
    const news =
      request.type === "open"
        ? { ...place(), mouse: hasMouse(), stored: this.storage.everything() }
        : { stored: this.storage.changes() };
    this.python.post({ ...request, ...news, clock: this.page.clock(), today: isoDay(new Date()) });
  }

  /** @param {Reply} reply */
  #answered(reply) {
    const { request, done } = /** @type {Pending} */ (this.#queue.shift());
    this.#asking = false;
    // Stored before it is shown: a move that the player has seen is never lost.
    if (!reply.imported) this.storage.write(reply.writes);
    else if (!this.storage.writeIfItFits(reply.writes)) {
      // The reply shows a table that was never stored, so Python is asked for the true one.
      const refusal = _(
        "That file was not imported: this browser's storage has no room for it. Nothing has changed.",
      );
      this.send({ type: "sync" }).then((stored) => done({ ...stored, refusal }));
      return;
    }
    if (this.page.wasMisled(reply.view)) this.#dropMoves();
    this.#ask();
    this.page.show(reply, request);
    done(reply);
    this.#runWaiting();
  }
}
