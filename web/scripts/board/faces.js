// Draws the face of a card. The style sheet shows the emblem on a small card, and pips or a
// picture on a large one.

import { element, sprite, svg } from "../dom.js";
import { FACE_DOWN } from "./geometry.js";

const DISC = "O";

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

/** @param {number[][]} places @param {string} suit */
function pips(places, suit) {
  const size = places.length === 1 ? 58 : places.length > 8 ? 21 : 24;
  const drawn = places.map(([x, y]) =>
    svg("use", {
      href: `#suit-${suit}`,
      x: -size / 2,
      y: -size / 2,
      width: size,
      height: size,
      transform: `translate(${x * 24} ${y * 36}) rotate(${y > 0 ? 180 : 0})`,
    }),
  );
  return svg("svg", { class: "pips", viewBox: "-43 -51 86 102" }, ...drawn);
}

/** @param {string} face Rank then suit, as in "7H". */
export function drawFace(face) {
  if (face === FACE_DOWN) return [sprite("moon", "back")];
  const [rank, suit] = face;
  if (suit === DISC) return [{ A: "1", T: "10" }[rank] ?? rank];
  const index = element("span", { class: "index" }, rank === "T" ? "10" : rank);
  index.append(sprite(`suit-${suit}`));
  const body = PIPS[rank] ? pips(PIPS[rank], suit) : element("span", { class: "court" });
  return [index, sprite(`suit-${suit}`, "emblem"), body];
}
