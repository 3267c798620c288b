// The board after a move, worked out from what a view lists and from nothing else.

/** @import { Card, Outcome, Request, View } from "../types" */
import { _ } from "../messages.js";
import { FACE_DOWN } from "./faces.js";

/** @param {View} view @param {Request} request */
function destination({ grabs }, request) {
  if (request.type === "tap") return grabs[request.card]?.tap_to;
  if (request.type === "shortcut") return grabs[request.card]?.keys[request.key];
  if (request.type === "drop") return request.pile;
}

/** None if the view lists no such move.
 * @param {View} view @param {Request} request @returns {Outcome | undefined} */
export function outcomeOf(view, request) {
  if (request.type === "act") return view.outcomes[request.name];
  const pile = destination(view, request);
  if (!pile || !("card" in request)) return;
  const move = view.grabs[request.card]?.drops[pile];
  if (!move) return;
  const piles = view.piles.map(({ cards }) => cards.map(({ id }) => id));
  const source = piles.find((ids) => ids.includes(request.card)) ?? [];
  const carried = source.slice(source.indexOf(request.card));
  return view.outcomes[move] ?? { arrivals: { [pile]: carried }, turned_down: [] };
}

/** Only the cards move. What they turn up, the figures and the next moves are Python's to say.
 * @param {View} view @param {Outcome} outcome @returns {View} */
export function viewAfter(view, { arrivals, turned_down }) {
  const all = new Map(view.piles.flatMap(({ cards }) => cards.map((card) => [card.id, card])));
  const before = (/** @type {number} */ id) => /** @type {Card} */ (all.get(id));
  const back = { face: FACE_DOWN, name: _("face-down card") };
  const after = (/** @type {number} */ id) => ({
    ...before(id),
    ...(turned_down.includes(id) && back),
  });
  const moving = Object.values(arrivals).flat();
  const piles = view.piles.map((pile) => {
    const staying = pile.cards.filter(({ id }) => !moving.includes(id));
    const cards = [...staying, ...(arrivals[pile.name] ?? []).map(after)];
    return { ...pile, cards };
  });
  const grabs = Object.entries(view.grabs).map(([id, grab]) => [id, { ...grab, drops: {} }]);
  const awaitsFaces = moving.some((id) => before(id).face === FACE_DOWN);
  const status = awaitsFaces ? _("One moment…") : "";
  return { ...view, piles, grabs: Object.fromEntries(grabs), status };
}
