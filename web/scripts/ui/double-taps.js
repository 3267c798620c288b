// Some buttons give way to others when they are used, so the second half of a double tap would
// land on something that the player never meant, such as Undo.

import { closest } from "../dom.js";

const DOUBLE_TAP = { ms: 400, px: 24 };
const GIVING_WAY = [
  '[data-control^="review"], #review-win',
  '[data-control$="lesson"], [data-control="real_game"]',
  '[data-control="level"], [data-level]',
].join();

export function ignoreDoubleTaps() {
  /** @type {{ button: HTMLElement, tap: MouseEvent } | undefined} */
  let first;
  let ignoring = false;
  /** @param {PointerEvent} event */
  const pressed = (event) => {
    ignoring =
      first !== undefined &&
      closest(event, "button") !== first.button &&
      event.timeStamp - first.tap.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.x - first.tap.x, event.y - first.tap.y) < DOUBLE_TAP.px;
    if (ignoring) event.stopPropagation();
  };
  /** @param {MouseEvent} event */
  const clicked = (event) => {
    if (ignoring && event.detail) return event.stopPropagation();
    const button = closest(event, GIVING_WAY);
    first = button ? { button, tap: event } : undefined;
  };
  addEventListener("pointerdown", pressed, true);
  addEventListener("click", clicked, true);
}
