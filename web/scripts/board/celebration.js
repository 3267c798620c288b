// The cards of a won game open into a half-moon, and close again.

/** @import { Board } from "./board.js" */
import { pace } from "./pace.js";

const SWING_MS = 3200;
const SWEEP_MS = 700;

/** @param {Board} board */
export function celebrate(board) {
  if (!pace() || !board.geometry) return;
  const { width, height } = board.geometry;
  const { clientWidth, clientHeight } = board.root;
  const cards = board.piles.flatMap((pile) => pile.cards);
  const radius = Math.min((clientWidth - height) / 2, clientHeight * 0.72 - height / 2);
  cards.forEach(({ id }, index) => {
    const share = index / Math.max(1, cards.length - 1);
    const angle = Math.PI * (share - 0.5);
    const point = {
      x: (clientWidth - width) / 2 + radius * Math.sin(angle),
      y: height * 0.1 + radius * (1 - Math.cos(angle)),
      turn: (angle * 180) / Math.PI,
    };
    board.sprites.get(id)?.swing(point, share * SWEEP_MS, SWING_MS);
  });
}
