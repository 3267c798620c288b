/** @import { Drawing } from "../../types" */

/** A small picture of a table. Python writes its shapes from cards and numbers alone.
 * @param {Element} picture An SVG. @param {Drawing} [drawing] */
export function showDrawing(picture, drawing) {
  if (drawing) picture.setAttribute("viewBox", drawing.box);
  picture.innerHTML = drawing?.shapes ?? "";
}
