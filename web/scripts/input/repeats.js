// Tells a press that the player meant from the second half of a double tap, which would act on
// whatever the first half uncovered, and from the bounce of a finger.

import { closest } from "../dom.js";

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {PointerEvent} up
 * @property {number} meantAt When the last press that counted ended.
 * @property {boolean} mayRepeat Whether using that one again at once is ordinary play.
 */

// Less than the distance between two piles on the narrowest board.
const SAME_SPOT_PX = 30;
// `gap` is from lifting to landing, and `period` from landing to landing. Each kind of repeat stops
// being one `lasts` after the press that counted, so that steady tapping still gets somewhere.
const BOUNCE = { gap: 75, period: 125, lasts: 250 };
const DOUBLE_TAP = { gap: 400, period: 400, lasts: 1000 };

/** @param {Press} last @param {PointerEvent} next */
function repeats({ down, up, meantAt, mayRepeat }, { x, y, timeStamp: now }) {
  const { gap, period, lasts } = mayRepeat ? BOUNCE : DOUBLE_TAP;
  const soon = now - up.timeStamp < gap || now - down.timeStamp < period;
  return soon && now - meantAt < lasts && Math.hypot(x - up.x, y - up.y) < SAME_SPOT_PX;
}

export class Repeats {
  /** Whether the present press only repeats the last, and so must not be taken as a tap. */
  isRepeat = false;
  /** @type {PointerEvent | undefined} */
  #down;
  /** @type {Press | undefined} */
  #last;

  constructor() {
    addEventListener("pointerdown", (event) => this.#pressed(event), true);
    addEventListener("mousedown", (event) => this.#counted(event), true);
    addEventListener("pointerup", (event) => this.#lifted(event), true);
    // A finger that drifts on a button counts as a scroll, and its end is never reported.
    addEventListener("pointercancel", () => this.#down && this.#lifted(this.#down), true);
    addEventListener("click", (event) => this.#clicked(event), true);
    addEventListener("keydown", () => this.#forget(), true);
  }

  /** The press that has just ended uncovered nothing, so only a bounce can repeat it. */
  allowAnother() {
    if (!this.#last) return;
    Object.assign(this.#last, { mayRepeat: true, meantAt: this.#last.up.timeStamp });
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    if (!event.isPrimary) return;
    this.#down = event;
    this.isRepeat = event.pointerType !== "mouse" && !!this.#last && repeats(this.#last, event);
  }

  /** The system counts a mouse's clicks, at the speed that its owner has chosen.
   * @param {MouseEvent} event */
  #counted({ detail, timeStamp }) {
    if (this.#down?.pointerType !== "mouse" || !this.#last || this.#last.mayRepeat) return;
    this.isRepeat =
      detail === 2 || (detail > 2 && timeStamp - this.#last.meantAt < DOUBLE_TAP.lasts);
  }

  /** @param {PointerEvent} up */
  #lifted(up) {
    const down = this.#down;
    if (down?.pointerId !== up.pointerId) return;
    const meant = { meantAt: up.timeStamp, mayRepeat: Boolean(closest(down, "[data-repeats]")) };
    this.#last = { ...((this.isRepeat && this.#last) || meant), down, up };
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    if (!this.isRepeat || !event.detail) return;
    this.isRepeat = false;
    event.preventDefault();
    event.stopPropagation();
  }

  #forget() {
    this.#last = undefined;
  }
}
