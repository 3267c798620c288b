// Where each card of a view lies on the table, and how it looks there.

/** @import { Pile, View } from "../types" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Stop } from "./animation/motion.js" */
import { spread } from "./spread.js";

/** @param {View} view */
export const cardCount = (view) => view.piles.reduce((sum, pile) => sum + pile.cards.length, 0);

/** @param {Geometry} geometry @param {View} view @param {Pile} pile */
export const areaOf = ({ areas }, { piles }, { name }) =>
  areas[piles.findIndex((pile) => pile.name === name)];

/** @param {Geometry} geometry @param {View} view @param {Pile} pile
 * @returns {[number, Stop][]} By card. */
export function stopsIn(geometry, view, pile) {
  const area = areaOf(geometry, view, pile);
  return spread(geometry, area, pile, cardCount(view)).map((spot, depth) => {
    const { id, face, piece } = pile.cards[depth];
    const layer = area.layer + (pile.covered ? 0 : area.rise) + depth;
    const lying = { pile: pile.name, home: pile.home, topmost: depth === pile.cards.length - 1 };
    return [id, { ...spot, ...lying, layer, card: { face, piece } }];
  });
}

/** Where these cards would lie if they were put on a pile.
 * @param {Geometry} geometry @param {View} view @param {number[]} ids @param {string} [name] */
export function stopsOn(geometry, view, ids, name) {
  const pile = view.piles.find((pile) => pile.name === name);
  if (!pile) return [];
  const moving = view.piles.flatMap(({ cards }) => cards.filter(({ id }) => ids.includes(id)));
  const stops = stopsIn(geometry, view, { ...pile, cards: [...pile.cards, ...moving] });
  return stops.slice(pile.cards.length).map(([, stop]) => stop);
}
