// What it means to let go of a dragged card.

/** @import { Lie } from "../../input/recogniser.js" */
/** @import { Box, Gesture } from "../../types" */
/** @import { Board } from "../board.js" */
import { overlap } from "../geometry.js";

// A drop that touches no pile may miss a legal one by this much of a card's width.
const NEAR_MISS = 0.45;

// A card that covers this much of the card that takes it has been put there, however short its trip.
const PLAINLY_ON = 0.5;

/** Whether a card is let go on a pile that takes it, or on its own place more than on any other.
 * @param {Board} board @param {number} card @param {Box} box @param {Box} rest
 * @param {string[]} takers @returns {Lie} */
export function restingPlace(board, card, box, rest, takers) {
  const [own, whole] = [overlap(box, rest), box.width * box.height];
  const others = board.areas.filter(({ pile }) => pile !== board.pileOf(card));
  const covered = others.filter((area) => overlap(box, area) > own);
  if (!covered.length) return own > whole / 4 ? "on itself" : undefined;
  const taking = covered.filter(({ pile }) => takers.includes(pile.name));
  const tops = taking.map((area) => {
    const { x, y } = board.sprites.get(area.pile.cards.at(-1)?.id ?? -1)?.rest ?? area;
    return { ...rest, x, y };
  });
  return tops.some((top) => overlap(box, top) > whole * PLAINLY_ON) ? "on a taker" : undefined;
}

/** The pile that a card mostly covers, legal or not, so that the player hears why not. Where that
 * is in doubt, a legal pile has the benefit.
 * @param {Board} board @param {number} card @param {Box} box @returns {Gesture} */
export function landing(board, card, box) {
  const ranked = board.areas
    .map((area) => ({ pile: area.pile, cover: overlap(box, area) }))
    .sort((a, b) => b.cover - a.cover);
  const [best] = ranked;
  const touches = best.cover > 0;
  if (touches && best.pile === board.pileOf(card)) return { how: "drop", card, near: [] };
  const half = (box.width * box.height) / 2;
  const enough = best.cover > half ? half : touches ? best.cover / 2 : -box.width * NEAR_MISS;
  const near = ranked.filter(({ cover }) => cover > enough).map(({ pile }) => pile.name);
  return { how: "drop", card, near, under: touches ? best.pile.name : undefined };
}
