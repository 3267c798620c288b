// Play on a board that Python made earlier, while it starts. The first move is drawn at once and
// stays until Python answers it.

import { outcomeOf, viewAfter } from "../../board/foresee.js";
import { cardOf } from "../../engine/table.js";
import { boardOf } from "../../engine/unanswered.js";
/** @import { Outcome, Reply, Request, View } from "../../types" */
/** @import { Screen } from "./screen.js" */

export class FirstMove {
  /** The remembered view, until Python has sent one. @type {View | undefined} */
  #remembered;
  /** Whether something has been asked for that may change the board. */
  #taken = false;
  /** @type {{ request: Request, outcome: Outcome, board: string } | undefined} */
  #drawn;

  /** @param {Screen} screen @param {(request: Request) => boolean} isPending */
  constructor(screen, isPending) {
    this.screen = screen;
    this.isPending = isPending;
  }

  /** @param {View | undefined} view The one that is shown while Python starts.
   * @param {boolean} taken Whether something has been asked for already. */
  waitOn(view, taken) {
    this.#remembered = view;
    this.#taken = taken;
  }

  /** Whether the board shows a move that Python has yet to answer. */
  get isUnconfirmed() {
    return Boolean(this.#drawn && this.isPending(this.#drawn.request));
  }

  /** Whether Python has opened on another board than the remembered one. @param {View} view */
  wasMisled(view) {
    const shown = this.#remembered;
    // A board from the build belongs to no dealing.
    return Boolean(
      shown && (boardOf(shown) !== boardOf(view) || ![view.dealing, ""].includes(shown.dealing)),
    );
  }

  /** A card's move that the view does not list changes nothing, so the next is still the first.
   * @param {Request} request */
  willRefuse(request) {
    const view = this.#taken ? undefined : this.#remembered;
    return Boolean(view && "card" in request && !outcomeOf(view, request));
  }

  /** For a request that has to wait for Python to start. @param {Request} request */
  heard(request) {
    const { screen } = this;
    const view = this.#taken ? undefined : this.#remembered;
    const outcome = view && outcomeOf(view, request);
    if (!this.willRefuse(request)) this.#taken = true;
    else if ("card" in request) screen.board.sendBack(request.card);
    if (!outcome) return screen.showWaiting(cardOf(request));
    this.#drawn = { request, outcome, board: boardOf(view) };
    screen.showAhead(viewAfter(view, outcome), cardOf(request));
  }

  /** Replies to earlier requests would take the drawn move back, so it is added to them.
   * @param {Reply} reply @param {Request} request @returns {Reply} */
  toShow(reply, request) {
    const isDealt = this.#remembered && boardOf(this.#remembered) === boardOf(reply.view);
    this.#remembered = undefined;
    const drawn = this.#drawn;
    if (!drawn) return isDealt ? { ...reply, cue: undefined } : reply;
    if (this.isUnconfirmed && boardOf(reply.view) === drawn.board) {
      return { ...reply, cue: undefined, view: viewAfter(reply.view, drawn.outcome) };
    }
    this.#drawn = undefined;
    const hasSounded =
      request === drawn.request && ["move", "home", "slide"].includes(reply.cue ?? "");
    return hasSounded ? { ...reply, cue: undefined } : reply;
  }
}
