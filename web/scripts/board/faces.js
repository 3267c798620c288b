// Draws the face of a card. The style sheet shows the emblem on a small card, and pips or a
// picture on a large one.

/** @import { Card, Settings } from "../types" */
import { byId, element, svg } from "../dom.js";

export const FACE_DOWN = "??";
const BLANK = "--"; // it is face up, and the player has yet to say what it is

/** @param {number[]} rows */
const pairs = (...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [0, y]);

/** Pips as [x, y], each from -1 to 1. @type {Record<string, number[][]>} */
const PIPS = {
  A: middle(0),
  2: middle(-0.8, 0.8),
  3: middle(-1, 0, 1),
  4: pairs(-0.85, 0.85),
  5: [...pairs(-0.9, 0.9), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** @param {string} suit */
export const outline = (suit) => byId(`suit-${suit}`).children[0].getAttribute("d") ?? "";

/** A single path, since a board of `<use>` elements takes the browser far longer to style.
 * @param {string} className @param {string} viewBox @param {string} d */
const drawing = (className, viewBox, d) =>
  svg("svg", { class: className, viewBox }, svg("path", { d }));

/** @param {number[][]} places @param {string} suit */
function pips(places, suit) {
  // A suit is 100 units across, so the face is scaled to it.
  const unit = 100 / (places.length === 1 ? 58 : places.length > 8 ? 21 : 24);
  const upright = outline(suit);
  const inverted = upright.replace(/-?\d+/g, (step) => ` ${-step}`);
  const drawn = places.map(([x, y]) => {
    const [corner, path] = y > 0 ? [50, inverted] : [-50, upright];
    return `M${x * 24 * unit + corner} ${y * 36 * unit + corner}${path}`;
  });
  return drawing("pips", [-43, -51, 86, 102].map((side) => side * unit).join(" "), drawn.join(""));
}

/** @param {Settings} settings */
export const hasLargeRanks = ({ large_print, face }) => Boolean(large_print) || face === "bold";

/** Tell the style sheet the size of the cards inside an element.
 * @param {HTMLElement} parent @param {Record<"width" | "height" | "strip" | "body", number>} card
 * @param {number | null} times With null, they have the size of those around them. */
export function sizeCards(parent, { width, height, strip, body }, times = 1) {
  for (const [name, length] of Object.entries({ w: width, h: height, strip, body })) {
    parent.style.setProperty(`--${name}`, times === null ? null : `${length * times}px`);
  }
}

/** @param {string} suit */
const mark = (suit, className = "") => drawing(className, "0 0 100 100", outline(suit));

/** @param {string} face */
export const rankOf = ([rank]) => (rank === "T" ? "10" : rank);

/** The rank and suit in a card's corner. @param {string} face */
export function drawIndex(face) {
  return element("span", { class: "index" }, rankOf(face), mark(face[1]));
}

/** @param {Pick<Card, "face" | "piece">} card Its face is a rank and then a suit, as in "7H". */
export function drawFace({ face, piece }) {
  if (piece) return [piece.text];
  if (face === FACE_DOWN || face === BLANK) return [];
  const [rank, suit] = face;
  const body = PIPS[rank] ? pips(PIPS[rank], suit) : element("span", { class: "court" });
  return [drawIndex(face), mark(suit, "emblem"), body];
}

/** A face that stays as it is. @param {Pick<Card, "face" | "piece">} card */
export const faceOf = (card) =>
  element("span", { class: "face", "data-shows": card.face }, ...drawFace(card));
