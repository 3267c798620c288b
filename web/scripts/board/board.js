// Draws a view's piles and cards, and says where they are.

import { element, setAttribute, setChildren, symbol } from "../dom.js";
/** @import { Card, Pile, View } from "../types" */
/** @import { Change } from "./animation/choreography.js" */
/** @import { Area, Geometry } from "./geometry.js" */
/** @import { Stops, Tracks } from "./animation/motion.js" */
/** @typedef {{ pile: Pile, card?: number }} Target A pile, and perhaps one card in it. */
import { _, ngettext } from "../messages.js";
import { dealOf, motionOf } from "./animation/choreography.js";
import { ghostOf } from "./animation/ghost.js";
import { lengthOf, planRefusal } from "./animation/motion.js";
import { fadeIn, pace } from "./animation/pace.js";
import { hasLargeRanks, rankOf, sizeCards } from "./faces.js";
import { measure } from "./geometry.js";
import { Sprite } from "./sprite.js";
import { areaOf, cardCount, stopsIn, stopsOn } from "./stops.js";

// A shorter motion is over before a player could wish to skip it, and would only jump.
const WORTH_SKIPPING_MS = 400;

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
  setAttribute(place, "data-rank", mark.length === 2 ? rankOf(mark) : null);
  if (mark && mark.length <= 2) place.append(symbol(`suit-${mark.at(-1)}`));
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
  /** Those of the last long motion. @type {Sprite[]} */
  #skippable = [];
  /** @type {HTMLElement[]} */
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

  /** @param {Change} change @returns {Tracks} How the cards get there. */
  draw(change, animate = true) {
    const { view, cue } = change;
    if (!this.#hasCardsOf(view)) this.#build(view);
    const earlier = this.view;
    const dealtAgain = view.dealing !== earlier?.dealing;
    const deals = cue === "deal" && dealtAgain;
    if (dealtAgain) for (const card of this.sprites.values()) card.leader = null;
    this.view = view;
    const geometry = this.#measure(view);
    // A move changes two piles or so, and the rest need no work.
    const changed = view.piles.filter((pile, n) => this.#takeOn(view, pile, geometry, n) || deals);
    /** @type {Stops} */
    const after = new Map(changed.flatMap((pile) => stopsIn(geometry, view, pile)));
    for (const [id, stop] of after) {
      if (!this.sprites.has(id)) this.sprites.set(id, new Sprite(id, stop));
      const { leader, rest } = this.#sprite(id);
      const isSettled =
        earlier && !deals && cue !== "shuffle" && JSON.stringify(rest) === JSON.stringify(stop);
      if (leader !== null || isSettled) after.delete(id);
    }
    // All reading comes before all writing, so the browser works out styles once.
    const before = new Map([...after.keys()].map((id) => [id, this.#sprite(id).seen]));
    for (const pile of changed) this.#drawPile(view, pile, geometry);
    for (const [id, stop] of after) this.#sprite(id).put(stop);

    let tracks = new Map();
    if (animate && deals) tracks = dealOf(geometry, view, after);
    else if (animate && earlier) tracks = motionOf(geometry, change, earlier, before, after);
    for (const id of after.keys()) {
      // A line of words may resize the board just as a motion begins, and must not cut it short.
      const goesOn = animate ? pace() && tracks.has(id) : this.#sprite(id).isMoving;
      if (!goesOn) this.#sprite(id).land();
    }
    if (deals && !pace()) fadeIn(this.root);
    else this.play(tracks);
    return tracks;
  }

  /** @param {View} view */
  #hasCardsOf(view) {
    const isKnown = (/** @type {Pile} */ pile) =>
      pile.cards.every(({ id }) => this.sprites.has(id));
    const isSame = view.game === this.view?.game && cardCount(view) === this.sprites.size;
    return isSame && view.piles.every(isKnown);
  }

  /** @param {Tracks} tracks */
  play(tracks) {
    for (const [id, track] of tracks) {
      if (pace()) this.#sprite(id).run(track, pace());
      else fadeIn(this.#sprite(id).face);
    }
    if (lengthOf(tracks) * pace() < WORTH_SKIPPING_MS) return;
    this.#skippable = [...tracks.keys()].map((id) => this.#sprite(id));
  }

  /** End any long motion now. @returns {boolean} Whether there was one. */
  skip() {
    const moving = this.#skippable.splice(0).filter(({ isMoving }) => isMoving);
    for (const sprite of moving) sprite.land();
    return moving.length > 0;
  }

  /** Show that a card, and those on it, cannot go where they were sent. @param {number} card */
  refuse(card) {
    const carried = this.carriedBy(card);
    const before = new Map(carried.map((id) => [id, this.#sprite(id).seen]));
    this.sendBack(card);
    this.play(planRefusal(before, this.stopsOf(carried)));
  }

  /** Where these cards are. @param {number[]} ids @returns {Stops} */
  stopsOf(ids) {
    return new Map(ids.map((id) => [id, this.#sprite(id).rest]));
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

  /** Cards in motion are stacked as they look, so a press may hit one that really lies buried.
   * @param {{ x: number, y: number }} point @param {Element} hit */
  lyingAt({ x, y }, hit) {
    const under = document.elementsFromPoint(x, y);
    // The browser may have moved a finger's press to a card that it only just missed.
    if (!under.includes(hit)) return hit;
    const there = [...this.sprites.values()].filter(({ button }) => under.includes(button));
    return there.sort((a, b) => b.rest.layer - a.rest.layer)[0]?.button ?? hit;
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
    for (const ghost of this.#ghosts) ghost.remove();
    const { geometry, view } = this;
    const stops = geometry && view ? stopsOn(geometry, view, ids, name) : [];
    this.#ghosts = stops.map((to, n) => ghostOf(this.#sprite(ids[n]).rest, to));
    this.root.append(...this.#ghosts);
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

  /** Note how a pile is to be drawn, and say whether that differs from its last drawing.
   * @param {View} view @param {Pile} pile @param {Geometry} geometry @param {number} index */
  #takeOn(view, pile, geometry, index) {
    const parts = this.#piles.get(pile.name);
    const grabbable = pile.cards.map(({ id }) => id in view.grabs);
    const wanted = JSON.stringify([pile, grabbable, { ...geometry, areas: geometry.areas[index] }]);
    const wasDrawn = wanted === parts?.drawn;
    if (parts) parts.drawn = wanted;
    return !wasDrawn || pile.cards.some(({ id }) => this.#sprite(id).adrift);
  }

  /** @param {View} view @param {Pile} pile @param {Geometry} geometry */
  #drawPile(view, pile, geometry) {
    const parts = this.#piles.get(pile.name);
    if (!parts) return;
    const { group, place } = parts;
    const area = areaOf(geometry, view, pile);
    const count = pile.cards.length;
    setAttribute(group, "aria-label", pileLabel(pile));
    place.style.transform = `translate(${area.x}px, ${area.y}px) rotate(${area.tilt}deg)`;
    drawMark(place, pile.mark);
    sizeCards(group, geometry, area.size === 1 ? null : area.size);
    setAttribute(group, "data-count", pile.count ? String(pile.count) : null);
    if (pile.count) group.style.setProperty("--at", `${area.x}px ${area.y}px`);
    if (pile.caption) place.dataset.side = area.caption;
    if (pile.stacks_up) place.style.height = `${area.height}px`;
    place.hidden = pile.vanishes && !count;
    setAttribute(place, "aria-hidden", count ? "true" : null);
    const buttons = pile.cards.map((card, depth) => {
      const { button } = this.#sprite(card.id);
      setAttribute(button, "data-card", card.face);
      setAttribute(button, "aria-label", cardLabel(card, pile, count - 1 - depth));
      setAttribute(button, "data-in", pile.name);
      button.classList.toggle("grabbable", card.id in view.grabs || Boolean(pile.action));
      return button;
    });
    setChildren(group, [place, ...buttons]);
    // Changing this on the focused card would have the page laid out while it is half drawn.
    queueMicrotask(() => setTabStop(group, pile));
  }
}
