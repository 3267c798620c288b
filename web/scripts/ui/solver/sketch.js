// A small drawing of a board that is being typed.

/** @import { Sketch } from "../../types" */
import { drawIndex } from "../../board/faces.js";
import { element } from "../../dom.js";

/** @param {string[][]} piles */
function drawPiles(piles) {
  const card = (/** @type {string} */ face) =>
    element("span", { "data-shows": face }, drawIndex(face));
  return element("div", {}, ...piles.map((faces) => element("div", {}, ...faces.map(card))));
}

/** @param {HTMLElement} parent @param {Sketch | null} sketch */
export function drawSketch(parent, sketch) {
  if (!sketch) return parent.replaceChildren();
  const { cells, homes, columns } = sketch;
  parent.style.setProperty("--across", String(columns.length));
  parent.replaceChildren(...[cells, homes, columns].map(drawPiles));
}
