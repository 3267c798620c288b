// Tells the table's Python when the table is on show and left alone, so that it may study.

/** @import { Python } from "./python.js" */

const QUIET_MS = 3000;

export class Idle {
  #timer = 0;
  #isIdle = false;

  /** @param {() => Python | undefined} python */
  constructor(python) {
    this.python = python;
    for (const type of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
      document.addEventListener(type, () => this.disturb(), { capture: true, passive: true });
    }
  }

  disturb() {
    clearTimeout(this.#timer);
    if (this.#isIdle) this.#tell(false);
    if (!document.hidden) this.#timer = setTimeout(() => this.#tell(true), QUIET_MS);
  }

  /** Python stops whenever it has something to store. */
  goOn() {
    if (this.#isIdle) this.#tell(true);
  }

  /** @param {boolean} isIdle */
  #tell(isIdle) {
    this.#isIdle = isIdle;
    if (this.python()?.ready) this.python()?.idle(isIdle);
  }
}
