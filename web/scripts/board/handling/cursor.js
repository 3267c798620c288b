// The keyboard's place on the board. It is the browser's own focus, so screen readers follow it.

/** @import { Board } from "../board.js" */
/** @import { Hand } from "./hand.js" */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** @param {number} start @param {number} length @param {number} other @param {number} span */
const gapBetween = (start, length, other, span) =>
  Math.max(0, other - (start + length), start - (other + span));

export class Cursor {
  #pile = "";

  /** @param {Board} board @param {Hand} hand */
  constructor(board, hand) {
    this.board = board;
    this.hand = hand;
    board.root.addEventListener("focusin", () => {
      this.#pile = this.target?.pile.name ?? this.#pile;
    });
  }

  /** What the cursor is on, if the focus is on the board. */
  get target() {
    return this.board.targetOf(document.activeElement);
  }

  /** Bring the focus to the board, if it is elsewhere. */
  summon() {
    if (!this.target) this.jump(this.#pile);
    return this.target;
  }

  /** @param {string} name */
  jump(name) {
    // The pile may have vanished with its card, or this may be the cursor's first appearance.
    const present = this.board.areas.map(({ pile }) => pile);
    const pile =
      present.find((pile) => pile.name === name) ??
      present.find((pile) => !pile.home && this.hand.grabOf(pile.cards.at(-1)?.id)) ??
      present[0];
    this.board.topOf(pile?.name)?.focus({ preventScroll: true });
  }

  /** To the next of the piles that have this key. With a card in hand, of those that take it.
   * @param {string} key */
  jumpByKey(key) {
    const all = this.board.piles.filter((pile) => pile.key === key).map(({ name }) => name);
    const takers = all.filter((name) => this.hand.destinations(this.hand.card).includes(name));
    const names = takers.length ? takers : all;
    this.jump(names[(names.indexOf(this.target?.pile.name ?? "") + 1) % names.length]);
  }

  /** To the next pile or the one before, in Tab's order. @param {number} by */
  step(by) {
    const stops = this.board.areas.filter(({ pile }) => !pile.covered || pile.name === this.#pile);
    const next = stops[stops.findIndex(({ pile }) => pile.name === this.#pile) + by];
    if (next) this.jump(next.pile.name);
  }

  /** Redraw, leaving the focus on the pile that had it even if its card has gone.
   * @param {() => void} draw */
  keepThrough(draw) {
    const before = this.target;
    draw();
    if (!before) return;
    const now = this.target?.pile;
    if (now?.name !== before.pile.name || now.cards.length !== before.pile.cards.length) {
      this.jump(before.pile.name);
    }
  }

  /** Up and down walk through a fanned pile's cards before they leave it.
   * @param {[number, number]} direction */
  move([dx, dy]) {
    const at = this.target;
    if (!at) return void this.summon();
    const from = this.board.areas.find((area) => area.pile === at.pile);
    if (!from) return;
    const upwards = at.pile.stacks_up;
    const fanned =
      upwards || from.shown > 1 || from.height > (this.board.geometry?.height ?? 0) * from.size + 2;
    if (dy && fanned && this.hand.card === undefined) {
      const next =
        at.pile.cards[at.pile.cards.findIndex(({ id }) => id === at.card) + (upwards ? -dy : dy)];
      if (next) return this.board.sprites.get(next.id)?.button.focus({ preventScroll: true });
    }
    const wrap = this.board.root.clientWidth;
    const options = this.board.areas.map((area) => {
      const along = dx ? (area.x - from.x) * dx : (area.y - from.y) * dy;
      const sideways = Math.abs(dx ? area.y - from.y : area.x - from.x);
      const overlapping = at.pile.vanishes || area.pile.vanishes;
      const offRow = overlapping ? sideways : gapBetween(from.y, from.height, area.y, area.height);
      // Sideways, the cursor keeps to its row and wraps round. Up and down, it must leave it.
      const cost = dx
        ? (along > 0 ? along : along + wrap) + sideways * 0.7 + (offRow ? wrap * 2 : 0)
        : along + sideways * 3;
      const possible = dx ? along !== 0 : along > from.width / 2;
      return { name: area.pile.name, cost, possible };
    });
    const [best] = options.filter(({ possible }) => possible).sort((a, b) => a.cost - b.cost);
    if (best) this.jump(best.name);
  }
}
