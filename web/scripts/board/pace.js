// How fast things move on the table.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const PACES = { slow: 2, normal: 1, fast: 0.5, off: 0 };

/** What an animation's usual length is multiplied by. At 0 nothing moves. */
export function pace() {
  return reducedMotion.matches ? 0 : (PACES[document.documentElement.dataset.speed ?? ""] ?? 1);
}
