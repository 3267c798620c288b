// Moves drawn over the board: a ring round the cards, and an arrow to where they go.

import { element, svg } from "../dom.js";

/** @import { Arrow, Box } from "../types" */
/** @import { Board } from "./board.js" */

const HEAD = 13;
// Two arrows bend opposite ways and their rings differ in size, so that neither hides the other.
const LOOKS = { played: { bend: -0.16, gap: 1 }, better: { bend: 0.16, gap: 4 } };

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
    this.#layer.replaceChildren(...arrows.map((arrow) => this.#arrow(arrow)));
  }

  /** @param {Arrow} arrow */
  #arrow({ kind, cards, pile, label }) {
    const { bend, gap } = LOOKS[kind];
    const { clientWidth: width, clientHeight: height } = this.#layer;
    const source = this.#around(cards.map((id) => this.board.sprites.get(id)?.button));
    const target = this.#around([this.board.topOf(pile)]);
    const ringed = source ?? target;
    const paths = ringed ? [ring(ringed, gap)] : [];
    let spot = target ? anchor(target) : { x: width / 2, y: height };
    if (source && target) {
      const { line, head } = curve(anchor(source), anchor(target), bend);
      paths.push(line, head);
      spot = anchor(source);
    }
    const layer = (/** @type {string} */ name) =>
      svg("g", { class: name }, ...paths.map((d) => svg("path", { d })));
    const tag = element("span", { class: "tag" }, element("span", { "data-kind": kind }), label);
    tag.classList.toggle("named", Boolean(label));
    tag.style.setProperty("--x", `${spot.x}px`);
    tag.style.setProperty("--y", `${Math.max(12, Math.min(spot.y, height - 12))}px`);
    const drawing = svg("svg", {}, layer("edge"), layer("ink"));
    return element("div", { "data-arrow": kind }, drawing, tag);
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

/** @param {{ x: number, y: number }} from @param {{ x: number, y: number }} to
 * @param {number} bend How far it bows out, as a share of its length. */
function curve(from, to, bend) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pull = { x: from.x + dx / 2 - dy * bend, y: from.y + dy / 2 + dx * bend };
  const back = Math.atan2(pull.y - to.y, pull.x - to.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x + HEAD * Math.cos(back + turn)} ${to.y + HEAD * Math.sin(back + turn)}`;
  return {
    line: `M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`,
    head: `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`,
  };
}
