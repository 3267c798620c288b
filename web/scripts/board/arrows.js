// Moves drawn over the board: a ring round the cards, and an arrow to where they go.

import { element, redraw, svg } from "../dom.js";

/** @import { Arrow, Box } from "../types" */
/** @import { Board } from "./board.js" */
/** @typedef {{ x: number, y: number }} Point */

const HEAD = 13;
// How far an arrow may bow out, as a share of its length.
const BENDS = [0.12, -0.12, 0.04, -0.04, 0.24, -0.24, 0.36, -0.36, 0.5, -0.5];
const SAMPLES = 60;
// Both moves may be of one card, so their rings differ in size.
const RING_GAP = { played: 1, blameless: 1, better: 4 };

/** Ranks and suits are at the top of a card, so arrows keep to its lower half. @param {Box} box */
const anchor = ({ x, y, width, height }) => ({
  x: x + width / 2,
  y: y + height - Math.min(height / 2, width * 0.45),
});

export class Arrows {
  #layer = element("div", { class: "arrows", "aria-hidden": "true" });
  /** @type {Arrow[]} */
  #arrows = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    board.root.after(this.#layer);
    // The board's own observer is older, so the cards are in their new places by then.
    new ResizeObserver(() => this.draw(this.#arrows)).observe(board.root);
  }

  /** @param {Arrow[]} arrows */
  draw(arrows) {
    if (!arrows.length && !this.#arrows.length) return;
    this.#arrows = arrows;
    const drawn = arrows.flatMap((arrow) => this.#arrow(arrow));
    redraw(this.#layer, drawn);
  }

  /** @param {Arrow} arrow */
  #arrow({ kind, cards, pile, label }) {
    const source = this.#around(cards.map((id) => this.board.sprites.get(id)?.button));
    const target = this.#around([this.board.topOf(pile)]);
    const ringed = source ?? target;
    if (!ringed) return [];
    const paths = [ring(ringed, RING_GAP[kind])];
    const spot = anchor(ringed);
    if (source && target) {
      const { line, head } = this.#clearest(anchor(source), anchor(target));
      paths.push(line, head);
    }
    const layer = (/** @type {string} */ name) =>
      svg("g", { class: name }, ...paths.map((d) => svg("path", { d })));
    const tag = element("span", { class: "tag" }, element("span", { "data-kind": kind }), label);
    tag.classList.toggle("named", Boolean(label));
    tag.style.setProperty("--x", `${spot.x}px`);
    tag.style.setProperty("--room", `${this.#layer.clientWidth - spot.x}px`);
    tag.style.setProperty("--y", `${spot.y}px`);
    const drawing = svg("svg", {}, layer("edge"), layer("ink"));
    return element("div", { "data-arrow": kind }, drawing, tag);
  }

  /** The curve that crosses the fewest ranks. @param {Point} from @param {Point} to */
  #clearest(from, to) {
    const { width = 0, strip = 0 } = this.board.geometry ?? {};
    const { clientWidth, clientHeight } = this.#layer;
    const cards = [...this.board.sprites.values()].map(({ rest }) => rest);
    const isBad = (/** @type {Point} */ { x, y }) =>
      Math.min(x, y, clientWidth - x, clientHeight - y) < 0 ||
      cards.some(
        (card) => x > card.x && x < card.x + width / 2 && y > card.y && y < card.y + strip,
      );
    const curves = BENDS.map((bend) => curve(from, to, bend));
    const costs = curves.map(({ points }) => points.filter(isBad).length);
    return curves[costs.indexOf(Math.min(...costs))];
  }

  /** @param {(HTMLElement | undefined)[]} parts @returns {Box | undefined} */
  #around(parts) {
    const boxes = parts.flatMap((part) => (part ? [part.getBoundingClientRect()] : []));
    if (!boxes.length) return;
    const origin = this.#layer.getBoundingClientRect();
    const left = Math.min(...boxes.map((box) => box.left));
    const top = Math.min(...boxes.map((box) => box.top));
    return {
      x: left - origin.left,
      y: top - origin.top,
      width: Math.max(...boxes.map((box) => box.right)) - left,
      height: Math.max(...boxes.map((box) => box.bottom)) - top,
    };
  }
}

/** @param {Box} box @param {number} gap */
function ring({ x, y, width, height }, gap) {
  const r = width * 0.085 + gap;
  const [across, down] = [width + 2 * (gap - r), height + 2 * (gap - r)];
  const corner = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const top = `M${x - gap + r} ${y - gap}h${across}${corner(1, 1)}`;
  return `${top}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** @param {Point} from @param {Point} to @param {number} bend */
function curve(from, to, bend) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pull = { x: from.x + dx / 2 - dy * bend, y: from.y + dy / 2 + dx * bend };
  const back = Math.atan2(pull.y - to.y, pull.x - to.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x + HEAD * Math.cos(back + turn)} ${to.y + HEAD * Math.sin(back + turn)}`;
  const points = Array.from({ length: SAMPLES }, (_, index) => {
    const t = index / SAMPLES;
    const along = (/** @type {"x" | "y"} */ axis) =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * pull[axis] + t ** 2 * to[axis];
    return { x: along("x"), y: along("y") };
  });
  return {
    line: `M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`,
    head: `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`,
    points,
  };
}
