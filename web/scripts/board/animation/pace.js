// How fast things move on the table.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const PACES = { slow: 2, normal: 1, fast: 0.5, off: 0 };
const FADE_MS = 150;

const chosen = () => PACES[document.documentElement.dataset.speed ?? ""] ?? 1;

/** What a motion's usual length is multiplied by. At 0 nothing moves. */
export const pace = () => (reducedMotion.matches ? 0 : chosen());

/** In place of a motion, for a player who has asked for less of it. @param {Element} changed */
export function fadeIn(changed) {
  if (chosen()) changed.animate({ opacity: [0.2, 1] }, FADE_MS * chosen());
}
