// A shaky finger moves while it taps, and further than a browser forgives.

import { closest } from "../dom.js";
/** @import { Repeats } from "./repeats.js" */

/** How far, in pixels, a finger may travel and still have tapped. */
export const TAP_DRIFT = 26;
const EVERY_BROWSER_FORGIVES = 8;

/** For buttons and links. The board judges its own taps. @param {Repeats} repeats */
export function forgiveDrift(repeats) {
  /** @type {{ from: Touch, control: HTMLElement, top: number } | undefined} */
  let tap;
  /** @param {TouchEvent} event */
  const travel = ({ changedTouches: [to] }) =>
    tap ? Math.hypot(to.clientX - tap.from.clientX, to.clientY - tap.from.clientY) : 0;

  addEventListener("touchstart", (event) => {
    const control = closest(event, ":is(a, button, label):not(#board *)");
    const [from, another] = event.touches;
    tap = undefined;
    if (control && !another) tap = { from, control, top: control.getBoundingClientRect().top };
  });
  addEventListener("touchmove", (event) => {
    if (travel(event) > TAP_DRIFT) tap = undefined;
  });
  addEventListener("touchend", (event) => {
    const drifted = travel(event) > EVERY_BROWSER_FORGIVES && travel(event) <= TAP_DRIFT;
    if (!tap || !drifted) return;
    const scrolled = tap.control.getBoundingClientRect().top !== tap.top;
    if (event.cancelable) event.preventDefault(); // the browser may have a click of its own to make
    if (!scrolled && !repeats.isRepeat) tap.control.click();
  });
}
