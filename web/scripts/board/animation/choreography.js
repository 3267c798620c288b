// Chooses the motion for a reply: a deal, a reshuffle, a turn, or a turn undone.

import { areaOf, stopsOn } from "../stops.js";
/** @import { Reply, View } from "../../types" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Stop, Stops, Tracks } from "./motion.js" */
/** @typedef {Pick<Reply, "view" | "cue" | "steps" | "undone">} Change */
import { backwards, planDeal, planMoves } from "./motion.js";

/** @param {Stops} stops @param {(entry: [number, Stop]) => number} rank @returns {Stops} */
const sorted = (stops, rank) => new Map([...stops].sort((a, b) => rank(a) - rank(b)));

/** Where a deal comes from. @param {Geometry} geometry @param {View} view */
function deckOf(geometry, view) {
  const stock = view.piles.find(({ action }) => action);
  return stock ? areaOf(geometry, view, stock) : geometry.foot;
}

/** @param {Geometry} geometry @param {View} view @param {Stops} after */
export function dealOf(geometry, view, after) {
  // A card's id is its place in the shuffled deck.
  const inOrder = sorted(after, ([id]) => id);
  return planDeal(inOrder, deckOf(geometry, view));
}

/** @param {Geometry} geometry @param {Change} change @param {View} earlier The view before it.
 * @param {Stops} before @param {Stops} after @returns {Tracks} */
export function motionOf(geometry, { view, cue, steps = [], undone }, earlier, before, after) {
  // An undo is planned as the turn that it takes back.
  const [start, from, to] = undone ? [view, after, before] : [earlier, before, after];
  const [first] = steps;
  const inRows = () => sorted(to, ([, { layer }]) => layer);
  const tracks =
    cue === "shuffle" && first
      ? planDeal(inRows(), deckOf(geometry, view), from)
      : planMoves(from, to, steps, stopsOn(geometry, start, first?.carried ?? [], first?.via));
  return undone ? backwards(tracks) : tracks;
}
