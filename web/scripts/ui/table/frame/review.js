// A review's timeline, under the board. Its buttons and its words come as any view's do.

import { byId, element, redraw, setAttribute } from "../../../dom.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { ReviewView, Send } from "../../../types" */

const SLIDER_KEYS = /^(Arrow.*|Home|End|Page.*|Enter| )$/;
const HANDLE_PX = 22; // as in review.css

export class Review {
  #slider = /** @type {HTMLInputElement} */ (byId("review-slider"));
  /** Whether a turn has been asked for and not yet drawn. */
  #scrubbing = false;

  /** @param {Board} board @param {Send} send */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.#slider.addEventListener("input", () => this.#scrub());
    this.#slider.addEventListener("pointerdown", (event) => this.#follow(event));
    this.#slider.addEventListener("pointermove", (event) => this.#follow(event));
    this.#slider.addEventListener("keydown", (event) => {
      if (SLIDER_KEYS.test(event.key)) event.stopPropagation();
    });
  }

  /** @param {ReviewView | null} review */
  draw(review) {
    const opens = review && byId("review").hidden;
    document.body.classList.toggle("reviewing", Boolean(review));
    byId("review").toggleAttribute("hidden", !review);
    if (!review) return;
    const { turn, turns, place, done } = review;
    this.#slider.max = String(turns);
    // An answer to an earlier place must not pull the handle from under the finger.
    if (!this.#scrubbing) this.#slider.value = String(turn);
    setAttribute(this.#slider, "aria-valuetext", place);
    setAttribute(byId("review-previous"), "aria-disabled", turn ? null : "true");
    setAttribute(byId("review-next"), "aria-disabled", turn < turns ? null : "true");
    byId("review").classList.toggle("searching", !done);
    this.#drawTimeline(review);
    if (opens) this.#slider.focus({ preventScroll: true });
    // When there is a move to make, the arrow keys are for the board.
    else if (Object.keys(this.board.view?.grabs ?? {}).length) this.#slider.blur();
  }

  /** @param {ReviewView} review */
  #drawTimeline({ turns, stretches, legend }) {
    const bars = stretches.map(({ kind, start, end }) => {
      const bar = element("span", { "data-kind": kind });
      bar.style.insetInline = `${(100 * start) / turns}% ${100 - (100 * end) / turns}%`;
      return bar;
    });
    redraw(byId("timeline"), bars);
    const keys = legend.map(({ kind, label }) =>
      element("li", {}, element("span", { "data-kind": kind }), label),
    );
    redraw(byId("timeline-key"), keys);
  }

  /** On iOS a finger moves a slider only by its small handle. @param {PointerEvent} event */
  #follow({ pointerType, x }) {
    if (pointerType !== "touch") return;
    const { left, right, width } = this.#slider.getBoundingClientRect();
    const along = (document.dir === "rtl" ? right - x : x - left) - HANDLE_PX / 2;
    const before = this.#slider.value;
    this.#slider.valueAsNumber = (along / (width - HANDLE_PX)) * Number(this.#slider.max);
    if (this.#slider.value !== before) this.#scrub();
  }

  /** One request at a time, for wherever the handle is by then. */
  async #scrub() {
    if (this.#scrubbing) return;
    this.#scrubbing = true;
    let turn;
    do {
      turn = this.#slider.valueAsNumber;
      await this.send({ type: "review_turn", turn });
    } while (turn !== this.#slider.valueAsNumber);
    this.#scrubbing = false;
  }
}
