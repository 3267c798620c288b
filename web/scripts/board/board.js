// Draws a view's piles and cards, and says where they are.

import { element, setAttribute, setChildren, symbol } from "../dom.js";
/** @import { Card, Pile, Reply, View } from "../types" */
/** @import { Area, Geometry } from "./geometry.js" */
/** @typedef {{ pile: Pile, card?: number }} Target A pile, and perhaps one card in it. */
import { _, ngettext } from "../messages.js";
import { hasLargeRanks, sizeCards } from "./faces.js";
import { measure } from "./geometry.js";
import { spread } from "./spread.js";
import { Sprite } from "./sprite.js";

const DEAL_MS = 420;
const LEAST_FLIGHT_PX = 4; // a shorter one would cost a layer, and hardly show
const LONGEST_CASCADE_MS = 1500;

/** @param {View} view */
const cardCount = (view) => view.piles.reduce((sum, pile) => sum + pile.cards.length, 0);

/** @param {Pile} pile */
function pileLabel({ label: pile, cards }) {
  return ngettext("{pile}, holding {count}", "{pile}, holding {count}", cards.length, { pile });
}

/** @param {Card} card @param {Pile} pile @param {number} above How many cards lie on it. */
function cardLabel({ name: card }, { label: pile, covered }, above) {
  if (covered) return _("{card}, {pile}, covered", { card, pile });
  if (!above) return _("{card}, {pile}", { card, pile });
  const names = { card, pile };
  return ngettext("{card}, {pile}, under {count}", "{card}, {pile}, under {count}", above, names);
}

/** @param {HTMLElement} place @param {string} mark */
function drawMark(place, mark) {
  if ((place.dataset.mark ?? "") === mark) return;
  setAttribute(place, "data-mark", mark || null);
  place.replaceChildren();
  if (mark.length === 1) place.append(symbol(`suit-${mark}`));
  if (mark === "redeal") place.append(symbol("icon-rotate-ccw", "icon"));
}

/** Tab stops once at each pile that is not covered, on its top.
 * @param {HTMLElement} group @param {Pile} pile */
function setTabStop(group, { covered }) {
  for (const button of group.children) {
    setAttribute(button, "tabindex", button === group.lastChild && !covered ? "0" : "-1");
  }
}

export class Board {
  /** @type {View | undefined} */
  view;
  /** @type {Geometry | undefined} */
  geometry;
  /** @type {Map<number, Sprite>} */
  sprites = new Map();
  /** @type {Map<string, { group: HTMLElement, place: HTMLElement, drawn?: string }>} */
  #piles = new Map();
  #size;
  /** @type {(() => void)[]} */
  #ghosts = [];
  /** @type {[number[], string?]} */
  #ghostsOf = [[]];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#size = { width: root.clientWidth, height: root.clientHeight };
    new ResizeObserver(() => {
      const size = { width: root.clientWidth, height: root.clientHeight };
      if (size.width === this.#size.width && size.height === this.#size.height) return;
      this.#size = size;
      if (this.view) this.draw({ view: this.view }, false);
      this.showGhosts(...this.#ghostsOf);
    }).observe(root);
  }

  get piles() {
    return this.view?.piles ?? [];
  }

  /** @param {Pick<Reply, "view" | "cue" | "order">} reply */
  draw({ view, cue, order = [] }, animate = true) {
    if (view.game !== this.view?.game || cardCount(view) !== this.sprites.size) this.#build(view);
    const dealtAgain = view.dealing !== this.view?.dealing;
    if (dealtAgain) for (const card of this.sprites.values()) card.leader = null;
    this.view = view;
    const geometry = this.#measure(view);
    // All reading comes before all writing, so the browser works out styles once.
    const drawn = [...this.sprites].filter(([, card]) => card.button.dataset.in);
    const before = new Map(
      drawn.map(([id, card]) => [
        id,
        { ...card.seen, depth: card.depth, rest: [card.x, card.y], pile: card.button.dataset.in },
      ]),
    );
    view.piles.forEach((pile, index) => {
      this.#drawPile(view, pile, geometry, geometry.areas[index]);
    });
    if (!animate) return;
    if (cue === "deal" && dealtAgain) return this.#deal(geometry);

    const turns = new Map(order.flatMap((cards, turn) => cards.map((id) => [id, turn])));
    const gap = Math.min(90, LONGEST_CASCADE_MS / order.length);
    for (const [id, from] of before) {
      const card = this.#sprite(id);
      const shift = Math.hypot(from.rest[0] - card.x, from.rest[1] - card.y);
      if (shift < LEAST_FLIGHT_PX) continue;
      if (cue === "shuffle") {
        card.flyFrom(from, this.#dealDelay(card.depth * 10 + (id % 10)), card.depth);
        continue;
      }
      const turn = turns.get(id) ?? 0;
      const travels = from.pile !== card.button.dataset.in || Math.abs(from.x - card.x) > 8;
      card.flyFrom(from, turn * gap, travels ? card.depth + turn * 4 : null);
    }
  }

  /** Let the next drawing move a dragged card, and those that it led. @param {number} leader */
  letGo(leader) {
    for (const card of this.sprites.values()) if (card.leader === leader) card.leader = null;
  }

  /** Send a dragged card back to where the view has it. @param {number} leader */
  sendBack(leader) {
    this.letGo(leader);
    if (this.view) this.draw({ view: this.view });
  }

  /** @param {Element | null} node @returns {Target | undefined} */
  targetOf(node) {
    const button = /** @type {HTMLElement | null | undefined} */ (node?.closest(".card, .place"));
    const { in: holder, pile: place, id } = button?.dataset ?? {};
    const pile = this.piles.find(({ name }) => name === (holder ?? place));
    return pile && { pile, card: id === undefined ? undefined : Number(id) };
  }

  /** The button that stands for a pile: its top card, or its empty place. @param {string} name */
  topOf(name) {
    return /** @type {HTMLElement | undefined} */ (this.#piles.get(name)?.group.lastChild);
  }

  /** A card and the cards on top of it. @param {number} card */
  carriedBy(card) {
    const ids = this.pileOf(card)?.cards.map(({ id }) => id) ?? [];
    return ids.slice(ids.indexOf(card));
  }

  /** @param {number} card */
  pileOf(card) {
    return this.piles.find((pile) => pile.cards.some(({ id }) => id === card));
  }

  /** All the room that each pile may fill. @returns {(Area & { pile: Pile })[]} */
  get areas() {
    const all = this.geometry?.areas.map((area, index) => ({ ...area, pile: this.piles[index] }));
    return all?.filter(({ pile }) => pile.cards.length || !pile.vanishes) ?? [];
  }

  /** Give a class to these cards and piles, and take it from all others.
   * @param {string} className @param {number[]} cards @param {string[]} piles */
  mark(className, cards, piles = []) {
    for (const old of this.root.querySelectorAll(`.${className}`)) old.classList.remove(className);
    for (const id of cards) this.sprites.get(id)?.button.classList.add(className);
    for (const name of piles) this.topOf(name)?.classList.add(className);
  }

  /** Show where these cards would lie on a pile, in place of any that were shown before.
   * @param {number[]} ids @param {string} [name] */
  showGhosts(ids, name) {
    this.#ghostsOf = [ids, name];
    for (const remove of this.#ghosts.splice(0)) remove();
    const index = this.piles.findIndex((pile) => pile.name === name);
    if (!this.geometry || index < 0 || !ids.length) return;
    const pile = this.piles[index];
    const moving = this.pileOf(ids[0])?.cards.slice(-ids.length) ?? [];
    const grown = { ...pile, cards: [...pile.cards, ...moving] };
    const spots = spread(this.geometry, this.geometry.areas[index], grown, this.sprites.size);
    this.#ghosts = ids.map((id, n) => this.#sprite(id).showGhost(spots[pile.cards.length + n]));
  }

  /** @param {number} id */
  #sprite(id) {
    return /** @type {Sprite} */ (this.sprites.get(id));
  }

  clear() {
    this.view = undefined;
    this.sprites.clear();
    this.#piles.clear();
    this.root.replaceChildren();
  }

  /** @param {View} view */
  #build(view) {
    this.clear();
    for (const pile of view.piles) {
      const place = element("button", { type: "button", class: "place", "data-pile": pile.name });
      place.setAttribute("aria-label", _("{pile}, empty", { pile: pile.label }));
      if (pile.caption) place.dataset.caption = pile.caption;
      const group = element("div", { role: "group" }, place);
      this.#piles.set(pile.name, { group, place });
      for (const card of pile.cards) this.sprites.set(card.id, new Sprite(card.id));
    }
    this.root.append(...[...this.#piles.values()].map(({ group }) => group));
  }

  /** Until then they are not fetched, as reading them takes about as long as the board does. */
  showCourtPictures() {
    this.root.classList.add("pictured");
  }

  /** @param {View} view */
  #measure(view) {
    const { width, height } = this.#size;
    const geometry = measure(view.layouts, width, height, hasLargeRanks(view.settings));
    sizeCards(this.root, geometry);
    this.root.classList.toggle("roomy", geometry.roomy);
    this.geometry = geometry;
    return geometry;
  }

  /** @param {View} view @param {Pile} pile @param {Geometry} geometry
   * @param {Area} area */
  #drawPile(view, pile, geometry, area) {
    const parts = this.#piles.get(pile.name);
    if (!parts) return;
    const grabbable = pile.cards.map(({ id }) => id in view.grabs || Boolean(pile.action));
    // A move changes two piles or so, and the rest need no work.
    const wanted = JSON.stringify([pile, grabbable, area, { ...geometry, areas: 0 }]);
    if (wanted === parts.drawn && !pile.cards.some(({ id }) => this.#sprite(id).adrift)) return;
    parts.drawn = wanted;
    const { group, place } = parts;
    const count = pile.cards.length;
    const spots = spread(geometry, area, pile, this.sprites.size);
    setAttribute(group, "aria-label", pileLabel(pile));
    place.style.transform = `translate(${area.x}px, ${area.y}px) rotate(${area.tilt}deg)`;
    drawMark(place, pile.mark);
    sizeCards(group, geometry, area.size === 1 ? null : area.size);
    group.classList.toggle("home", pile.home);
    group.classList.toggle("sideways", area.width > geometry.width * area.size);
    if (pile.caption) place.dataset.side = area.caption;
    if (pile.stacks_up) place.style.height = `${area.height}px`;
    place.hidden = pile.vanishes && !count;
    setAttribute(place, "aria-hidden", count ? "true" : null);
    const buttons = pile.cards.map((card, depth) => {
      const drawn = this.#sprite(card.id);
      const above = count - 1 - depth;
      drawn.show(card);
      setAttribute(drawn.button, "data-card", card.face);
      if (drawn.leader === null) drawn.put(spots[depth], area.layer + depth);
      setAttribute(drawn.button, "aria-label", cardLabel(card, pile, above));
      setAttribute(drawn.button, "data-in", pile.name);
      drawn.button.classList.toggle("grabbable", grabbable[depth]);
      drawn.button.classList.toggle("dimmed", depth < pile.dimmed);
      return drawn.button;
    });
    setChildren(group, [place, ...buttons]);
    // Changing this on the focused card would have the page laid out while it is half drawn.
    queueMicrotask(() => setTabStop(group, pile));
  }

  /** @param {Geometry} geometry */
  #deal(geometry) {
    const x = (this.#size.width - geometry.width) / 2;
    const y = this.#size.height - geometry.height;
    for (const [id, card] of this.sprites) {
      card.flyFrom({ x, y, depth: card.depth }, this.#dealDelay(id), null);
    }
  }

  /** @param {number} order */
  #dealDelay(order) {
    return (order / this.sprites.size) * DEAL_MS;
  }
}
