// Taps and drags, by mouse, finger or pen.

/** @import { Box } from "../types" */
/** @import { Board, Target } from "./board.js" */
/** @import { Hand } from "./hand.js" */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} x
 * @property {number} y
 * @property {Target | undefined} target
 * @property {{ id: number, x: number, y: number }[]} carried Empty until it becomes a drag.
 * @property {boolean} repeat Whether this is the second half of a double click.
 */
import { overlap } from "./geometry.js";

// A press that wanders less than this, in pixels, is still a tap.
const SLOP = { mouse: 5, touch: 10 };
// A drop may miss a legal pile by this much of a card's width.
const NEAR_MISS = 0.45;

/** @param {Board} board @param {Hand} hand */
export function listenToPointer(board, hand) {
  const { root } = board;
  /** @type {Press | undefined} */
  let press;
  let lastTapMoved = false;

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    abandon();
    const target = board.targetOf(/** @type {Element} */ (event.target)) ?? areaUnder(event);
    if (target?.pile.grabs_top) target.card = target.pile.cards.at(-1)?.id;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    press = { pointer, x, y, target, carried: [], repeat: false };
    root.setPointerCapture(pointer);
  });

  // Only mouse events count clicks.
  root.addEventListener("mousedown", (event) => {
    if (press) press.repeat = event.detail === 2;
  });

  root.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.touch;
    if (!press.carried.length && Math.hypot(dx, dy) > slop) lift(press);
    for (const { id, x, y } of press.carried) {
      board.sprites.get(id)?.carry(press.carried[0].id, x + dx, y + dy);
    }
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { target, carried, repeat } = press;
    if (carried.length) return letGo(carried[0].id);
    press = undefined;
    // The second half of a double click would land on whatever the first half uncovered.
    if (repeat && lastTapMoved && !target?.pile.action) return;
    if (target) hand.use(target, "tap");
    else hand.putBack();
    lastTapMoved = hand.card === undefined;
  });

  // Left alone, a quick drag counts as a fling, and the browser swallows the tap that follows it.
  root.addEventListener("touchmove", (event) => press?.carried.length && event.preventDefault(), {
    passive: false,
  });
  root.addEventListener("pointercancel", abandon);
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
  addEventListener("blur", abandon);
  addEventListener("keydown", (event) => event.key === "Escape" && abandon());

  // A click that no pointer made comes from a screen reader or a voice command.
  root.addEventListener("click", (event) => {
    const target = board.targetOf(/** @type {Element} */ (event.target));
    if (target && event.detail === 0) hand.use(target, "press");
  });

  /** @param {PointerEvent} event @returns {Target | undefined} */
  function areaUnder({ clientX, clientY }) {
    const { left, top } = root.getBoundingClientRect();
    const point = { x: clientX - left, y: clientY - top, width: 1, height: 1 };
    const area = board.areas.find((box) => overlap(point, box) > 0);
    return area && { pile: area.pile };
  }

  /** @param {Press} pressed */
  function lift(pressed) {
    const card = pressed.target?.card;
    if (card === undefined || !hand.grabOf(card)) return;
    hand.putBack();
    const { x = 0, y = 0 } = board.sprites.get(card) ?? {};
    const step = board.geometry?.step ?? 0;
    pressed.carried = board.carriedBy(card).map((id, index) => ({ id, x, y: y + index * step }));
    board.mark("target", [], hand.destinations(card));
  }

  function abandon() {
    const leader = press?.carried[0];
    press = undefined;
    if (!leader) return;
    board.mark("target", []);
    board.sendBack(leader.id);
  }

  /** @param {number} card */
  function letGo(card) {
    const { x = 0, y = 0, leader } = board.sprites.get(card) ?? {};
    const { offsetWidth: width = 0, offsetHeight: height = 0 } =
      board.sprites.get(card)?.button ?? {};
    const pile = leader === card && landing(card, { x, y, width, height });
    if (!pile) return abandon();
    press = undefined;
    // The cards wait where they fell until Python has answered.
    hand.drop(card, pile);
  }

  /** The pile that a drop means: the legal one it covers most or only just misses, or else the
   * one it covers most, so that the player hears why not.
   * @param {number} card @param {Box} box */
  function landing(card, box) {
    const source = board.pileOf(card);
    const legal = hand.destinations(card);
    const ranked = board.areas
      .map((area) => ({ pile: area.pile, cover: overlap(box, area) }))
      .sort((a, b) => b.cover - a.cover);
    if (ranked[0].pile === source && ranked[0].cover > 0) return undefined;
    // A card laid squarely on one pile was not meant for its neighbour.
    const squarely = ranked[0].cover > box.width * box.height * 0.85;
    const reach = squarely ? ranked[0].cover : -box.width * NEAR_MISS;
    const near = ranked.find(({ pile, cover }) => cover >= reach && legal.includes(pile.name));
    return (near ?? ranked.find(({ cover }) => cover > 0))?.pile.name;
  }
}
