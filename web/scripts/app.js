// Joins Python, storage and the screen: what is shown while Python starts, and once it answers.

/** @import { Input, Progress, Reply, Request, View } from "./types" */
import { afterPaint } from "./dom.js";
import { Idle } from "./engine/idle.js";
import { keepClock, keepView, lastClock, lastView, leaveRoom } from "./engine/last-view.js";
import { isServed, Offline } from "./engine/offline.js";
import { opening } from "./engine/openings.js";
import { keepPlace, setAddress } from "./engine/place.js";
import { Solver } from "./engine/solver.js";
import { hasData, Storage } from "./engine/storage.js";
import { Table } from "./engine/table.js";
import { Unanswered } from "./engine/unanswered.js";
import { _ } from "./messages.js";
import { isChoosing, welcome } from "./ui/games/welcome.js";
import { askToKeepData } from "./ui/settings/carry-over.js";
import { FirstMove } from "./ui/table/first-move.js";
import { note, showSaving } from "./ui/table/notes.js";
import { Screen } from "./ui/table/screen.js";
import { showProgress, showState, showTable } from "./ui/table/startup.js";

// On a slow device, blank court cards would be noticed more than a later start.
const PICTURES_PATIENCE_MS = 400;

export class App {
  #isNewcomer = !hasData();
  #unanswered = new Unanswered();
  storage = new Storage(
    (saving) => {
      showSaving(saving);
      leaveRoom(saving);
    },
    () => this.table.send({ type: "sync" }),
  );
  #offline = new Offline(this.storage.saveAll);
  /** @type {Solver} */
  #solver = new Solver(
    this.#offline.settled,
    () => this.table.python,
    (finding) => this.table.send({ type: "searched", finding }),
  );
  /** @type {Idle} */
  #idle = new Idle(() => this.table.python);
  /** @type {Table} */
  table = new Table(this.storage, {
    clock: () => (this.screen.board.view ? this.screen.clock.reading : lastClock()),
    dealing: () => this.screen.board.view?.dealing || undefined,
    show: (reply, request) => this.#show(reply, request),
    searched: (progress) => this.#searched(progress),
    wantsSnapshot: () => this.#solver.leaveSnapshot(),
    asking: () => {
      this.#idle.disturb();
      this.#solver.giveWay();
    },
    unanswered: (moves) => this.#unanswered.keep(moves),
    waiting: (request) => this.#firstMove.heard(request),
    willRefuse: (request) => this.#firstMove.willRefuse(request),
    wasMisled: (view) => this.#firstMove.wasMisled(view),
    state: (state, cause) => this.#changed(state, cause),
    progress: (loaded, total) => this.#progressed(loaded, total),
    dropped: () =>
      this.#unanswered.wereTaken ||
      note(_("This game has changed since it was last shown here. Your move was not made.")),
    warn: note,
  });
  screen = new Screen(this.table.send);
  #firstMove = new FirstMove(this.screen, this.table.isPending);

  start() {
    const { screen, table } = this;
    try {
      const view = lastView();
      if (view) this.#showEarly(view);
    } catch {
      // A damaged picture of the board; Python will send a true one.
      screen.board.clear();
      this.#unanswered.view = undefined;
    }
    if (screen.board.view) {
      // Starting Python takes every core there is, so a board that is ready gets painted first.
      showState("loading"); // takes the splash off it
      afterPaint(() => table.start());
      setTimeout(() => screen.board.showCourtPictures(), PICTURES_PATIENCE_MS);
    } else table.start();
    welcome(() => this.#unanswered.view?.dealing && keepPlace(this.#unanswered.view));
    if (!isChoosing()) this.#showOpening();

    document.addEventListener("visibilitychange", () => keepClock(screen.clock.reading));
    // A page that the browser keeps for its Back button would keep Python's memory too.
    addEventListener("pagehide", () => {
      keepClock(screen.clock.reading);
      this.#solver.stop();
      table.stop();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && table.start());
  }

  /** Whether the view cannot yet say what a gesture means. */
  get isAhead() {
    return this.#firstMove.isUnconfirmed || this.table.isBehind;
  }

  /** Once Python has caught up. @param {Input} input @param {number} [card] The one to mark. */
  makeLater(input, card) {
    if ("type" in input) return void this.table.send(input);
    if (this.isAhead) this.screen.showWaiting(card);
    this.table.afterMoves(() => this.screen.hand.perform(input), input);
  }

  /** @param {string} game @param {boolean} any_variant */
  choose(game, any_variant) {
    if (!this.#mayShowOpening) return void this.table.send({ type: "resume", game, any_variant });
    // Python then opens on this game, and so does a reload before it has.
    setAddress(`?game=${game}`);
    this.#showOpening();
  }

  get #mayShowOpening() {
    return this.#isNewcomer && this.table.isUnopened && !this.table.isBusy;
  }

  async #showOpening() {
    const address = location.href;
    const view = this.#mayShowOpening ? await opening() : undefined;
    if (!view || !this.#mayShowOpening || address !== location.href) return;
    if (view.answers.length) setAddress(view.address);
    this.table.forgetRefused();
    showTable();
    this.#showEarly(view);
  }

  /** @param {View} view One that Python made at an earlier visit, or in the build. */
  #showEarly(view) {
    this.screen.draw({ view });
    this.#unanswered.view = view;
    this.#firstMove.waitOn(view.answers.length ? view : undefined, false);
    this.#makeUnanswered();
  }

  #makeUnanswered() {
    for (const input of this.#unanswered.take()) this.makeLater(input);
  }

  /** @param {Reply} reply @param {Request} request */
  #show(reply, request) {
    const { view } = reply;
    const hasArrived = request.type === "open" || view.dealing !== this.#unanswered.view?.dealing;
    this.#unanswered.view = view;
    this.#solver.want(reply.jobs); // first, so that an outdated search stops while the move is drawn
    this.screen.show(this.#firstMove.toShow(reply, request), request);
    // A sync means that another tab is the one in play.
    if (request.type === "sync") return;
    keepView(view);
    askToKeepData(reply);
    if (hasArrived) this.#makeUnanswered();
  }

  /** @param {Progress} progress The table's Python's. */
  async #searched(progress) {
    this.#solver.heard(progress);
    if (!progress.to_store) return;
    await this.table.send({ type: "sync" });
    this.#idle.goOn();
  }

  /** @param {"loading" | "ready" | "failed"} state @param {string} [cause] */
  #changed(state, cause) {
    showState(state, cause, () => this.table.start(true));
    if (state === "loading") {
      this.#solver.stop();
      const { view } = this.#unanswered;
      if (view?.dealing) this.#firstMove.waitOn(view, this.table.isBusy);
      return;
    }
    this.screen.board.showCourtPictures();
    this.#idle.disturb();
    if (isServed()) this.#offline.start();
  }

  /** @param {number} loaded @param {number} total */
  #progressed(loaded, total) {
    showProgress(loaded, total);
    // Python now needs only one core: it has read its files, or is waiting for the network.
    this.screen.board.showCourtPictures();
    // With a service worker in charge already, looking for an update can wait for Python.
    if (loaded === total && !isServed()) this.#offline.start();
  }
}
