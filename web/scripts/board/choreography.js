// Chooses the motion for a reply: a deal, a reshuffle, a refusal, a turn, or a turn undone.

/** @import { Reply, View } from "../types" */
/** @import { Stop, Stops, Tracks } from "./motion.js" */
/** @typedef {Pick<Reply, "view" | "cue" | "steps" | "undone">} Change */
/**
 * @typedef {object} Table
 * @property {{ x: number, y: number }} deck Where a deal comes from.
 * @property {(view: View, cards: number[], pile: string) => Stop[]} stopsOn
 */
import { backwards, planDeal, planMoves } from "./motion.js";

/** @param {Stops} stops @param {(entry: [number, Stop]) => number} rank @returns {Stops} */
const sorted = (stops, rank) => new Map([...stops].sort((a, b) => rank(a) - rank(b)));

/** A card's id is its place in the shuffled deck. @param {Stops} after @param {Table} table */
export const dealOf = (after, { deck }) =>
  planDeal(
    sorted(after, ([id]) => id),
    deck,
  );

/** @param {Change} change @param {View} earlier The view before it.
 * @param {Stops} before @param {Stops} after @param {Table} table @returns {Tracks} */
export function motionOf({ view, cue, steps = [], undone }, earlier, before, after, table) {
  // An undo is planned as the turn that it takes back.
  const [start, from, to] = undone ? [view, after, before] : [earlier, before, after];
  const [first] = steps;
  const putDown = first?.via ? table.stopsOn(start, first.carried, first.via) : [];
  const inRows = () => sorted(to, ([, { layer }]) => layer);
  const tracks =
    cue === "shuffle" && first
      ? planDeal(inRows(), table.deck, from)
      : planMoves(from, to, steps, putDown);
  return undone ? backwards(tracks) : tracks;
}
