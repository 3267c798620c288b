// Shows a card whole and large while it is held, or all of a pile that is too crowded to read.

/** @import { Board } from "../board.js" */
import { byId, element } from "../../dom.js";
import { FACE_DOWN, faceOf, hasLargeRanks, sizeCards } from "../faces.js";
import { cardOfSize } from "../geometry.js";

// In pixels.
const ALONE = 116;
const IN_A_CROWD = 50;
const CLEAR_OF_FINGER = 36;
const EDGE = 6;

export function hideMagnifier() {
  byId("magnifier").toggleAttribute("hidden", true);
}

/** @param {Board} board @param {number | undefined} held @param {{ x: number, y: number }} finger
 * @returns {boolean} Whether there is anything to show. */
export function magnify(board, held, { x, y }) {
  const pile = held === undefined ? undefined : board.pileOf(held);
  const faceUp = pile?.cards.filter(({ face, piece }) => face !== FACE_DOWN && !piece) ?? [];
  if (!board.view || !faceUp.some(({ id }) => id === held)) return false;
  const isCrowded = faceUp.some(({ id }) => board.sprites.get(id)?.rest.folded);
  const width = isCrowded ? IN_A_CROWD : Math.max(ALONE, (board.geometry?.width ?? 0) * 1.2);
  const size = cardOfSize(width, width * 1.4, hasLargeRanks(board.view.settings));
  const cards = faceUp
    .filter(({ id }) => isCrowded || id === held)
    .map((card) =>
      element("div", isCrowded && card.id === held ? { class: "pressed" } : {}, faceOf(card)),
    );
  const glass = byId("magnifier");
  sizeCards(glass, size);
  glass.classList.toggle("roomy", size.roomy);
  glass.replaceChildren(...cards);
  glass.hidden = false;
  const { offsetWidth: across, offsetHeight: tall } = glass;
  const { clientWidth, clientHeight } = document.documentElement;
  // Below the finger the hand would hide it, but a crowd is too wide to stand beside.
  const above = y - CLEAR_OF_FINGER - tall;
  const top = above < EDGE && isCrowded ? y + CLEAR_OF_FINGER : above;
  const beside = x < clientWidth / 2 ? x + CLEAR_OF_FINGER : x - CLEAR_OF_FINGER - across;
  const left = Math.min(top < EDGE ? beside : x - across / 2, clientWidth - EDGE - across);
  glass.style.translate = `${Math.max(EDGE, left)}px ${Math.max(EDGE, Math.min(top, clientHeight - EDGE - tall))}px`;
  return true;
}
