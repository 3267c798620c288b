// What a tap, a drag or a hold does on the board.

/** @import { Intent, Lie, Press, Spot } from "../../input/recogniser.js" */
/** @import { Box, Gesture } from "../../types" */
/** @import { Board } from "../board.js" */
/** @import { Hand } from "./hand.js" */
/**
 * @typedef {object} Pressed
 * @property {string} [name] Its pile's.
 * @property {number} [card]
 * @property {"tap" | "choose"} how
 * @property {string} setting The screen's size and the game, when the press began.
 * @property {boolean} [wasHeld]
 * @property {{ card: number, rest: Box, carried: number[] }} [drag]
 */
/** @typedef {Spot & Pressed} BoardSpot */
/**
 * While the player is ahead of Python, the view cannot say what a gesture means.
 * @typedef {object} Turns
 * @property {() => boolean} isAhead
 * @property {(gesture: Gesture, card?: number) => void} later Performs it once Python has caught up.
 */
import { hasLeft } from "../../input/recogniser.js";
import { FACE_DOWN } from "../faces.js";
import { overlap } from "../geometry.js";
import { landing, restingPlace } from "./landing.js";
import { hideMagnifier, magnify } from "./magnifier.js";

/** VoiceOver on an iPhone activates with a touch that no finger could make.
 * @param {MouseEvent} event */
const isVoiceOver = (event) =>
  event instanceof PointerEvent &&
  event.pointerType === "touch" &&
  event.width > 0 &&
  event.width < 1 &&
  !event.pressure;

/** Where a dragged card is. @param {Press<Spot>} press @param {Box} rest */
const boxOf = ({ from, at }, rest) => ({
  ...rest,
  x: rest.x + at.x - from.x,
  y: rest.y + at.y - from.y,
});

export class BoardPointer {
  /** @param {Board} board @param {Hand} hand @param {Turns} turns */
  constructor(board, hand, turns) {
    this.board = board;
    this.root = board.root;
    this.hand = hand;
    this.turns = turns;
    this.root.addEventListener("contextmenu", (event) => event.preventDefault());
    this.root.addEventListener("mousedown", (event) => {
      if (event.button !== 2) return;
      const { pile, card } = board.targetOf(/** @type {Element} */ (event.target)) ?? {};
      const isBuried = pile?.covered || pile?.cards.at(-1)?.id !== card;
      if (isBuried && magnify(board, card, event)) return;
      const control = board.view?.controls.find(({ keys }) => keys.includes("right-click"));
      if (control?.request) hand.send(control.request);
    });
    addEventListener("mouseup", (event) => event.button === 2 && hideMagnifier());
    addEventListener("blur", hideMagnifier);
  }

  /** None if the press is off the board. @param {MouseEvent} event
   * @returns {BoardSpot | undefined} */
  spotOf(event) {
    const { board, hand } = this;
    const element = /** @type {Element} */ (event.target);
    if (!this.root.contains(element)) return;
    const target = board.targetOf(board.lyingAt(event, element));
    const pile = target?.pile ?? this.#pileAt(event);
    const card = pile?.stacks_up ? pile.cards.at(-1)?.id : target?.card;
    const action = board.view?.controls.find(({ id }) => id === pile?.action);
    return {
      name: pile?.name,
      card,
      how: isVoiceOver(event) ? "choose" : "tap",
      setting: this.#setting,
      // In a pattern, a card that goes bares another pile in its place.
      box: pile?.vanishes ? element.getBoundingClientRect() : undefined,
      repeats: action?.repeats ?? (card === undefined && hand.card === undefined),
      holds: true,
    };
  }

  /** @param {Press<Spot>} press @param {BoardSpot} spot @returns {Lie} */
  lieOf(press, { drag }) {
    if (!drag) return;
    const takers = this.hand.destinations(drag.card);
    return restingPlace(this.board, drag.card, boxOf(press, drag.rest), drag.rest, takers);
  }

  /** @param {Intent<Spot>["type"]} type @param {Press<Spot>} press @param {BoardSpot} spot
   * @returns {string[] | undefined} If it sent a card, the piles that stand for where it went. */
  perform(type, press, spot) {
    if (type === "drag") return void this.#carry(press, spot);
    const { drag } = spot;
    // The lift can come between a resize and its event, or after another deal has come.
    const isStale = spot.setting !== this.#setting;
    spot.drag = undefined;
    spot.wasHeld ||= type === "hold";
    hideMagnifier();
    if (type === "drop" && drag && !isStale)
      return void this.#drop(drag.card, boxOf(press, drag.rest));
    if (drag) this.hand.sendBack(drag.card);
    if (isStale) return;
    if (type === "hold") magnify(this.board, spot.card, press.at);
    if (type === "repeat" && press.clicks) this.hand.sendHeld(spot.card);
    // What cannot be dragged is used: the stock draws, and a stuck card says why it is.
    if (type === "tap" || (type === "drop" && !spot.wasHeld))
      return this.#tap(spot, press.isPlacing);
  }

  /** A click that no press made. @param {MouseEvent} event */
  activate(event) {
    const target = this.board.targetOf(/** @type {Element} */ (event.target));
    if (target) this.#tap({ name: target.pile.name, card: target.card, how: "choose" }, false);
  }

  get #setting() {
    return `${innerWidth} ${innerHeight} ${this.board.view?.game}`;
  }

  /** @param {{ x: number, y: number }} at */
  #pileAt({ x, y }) {
    const { left, top } = this.root.getBoundingClientRect();
    const point = { x: x - left, y: y - top, width: 1, height: 1 };
    return this.board.areas.findLast((box) => overlap(point, box) > 0)?.pile;
  }

  /** @param {Press<Spot>} press @param {BoardSpot} spot */
  #carry(press, spot) {
    const hasGone = hasLeft(press);
    if (hasGone) hideMagnifier();
    if (hasGone || !spot.wasHeld) spot.drag ??= this.#lift(spot.card);
    if (!spot.drag) return;
    const { card, rest, carried } = spot.drag;
    // Until then this may be a shaky tap on the place for a card that is already held.
    if (hasGone) this.hand.drag(card);
    const { x, y } = boxOf(press, rest);
    const step = this.board.geometry?.step ?? 0;
    carried.forEach((id, index) => {
      this.board.sprites.get(id)?.carry(card, x, y + index * step);
    });
  }

  /** @param {number | undefined} card @returns {BoardSpot["drag"]} */
  #lift(card) {
    const sprite = card !== undefined && this.board.sprites.get(card);
    if (!sprite) return;
    const mayBeFree = this.turns.isAhead() && sprite.button.dataset.card !== FACE_DOWN;
    if (!this.hand.grabOf(card) && !mayBeFree) return;
    return { card, rest: sprite.rest, carried: this.board.carriedBy(card) };
  }

  /** @param {Pick<Pressed, "name" | "card" | "how">} spot @param {boolean} isPlacing */
  #tap({ name, card, how }, isPlacing) {
    const { board, hand, turns } = this;
    const pile = board.piles.find((other) => other.name === name);
    if (!pile) return void hand.putBack();
    const depth = pile.cards.findIndex(({ id }) => id === card);
    // The other thumb has moved it meanwhile.
    if (card !== undefined && depth < 0 && !pile.action) return;
    if (isPlacing && hand.redirect(pile)) return;
    if (!turns.isAhead()) return hand.use({ pile, card }, how);
    // An earlier tap may take this card away, and this tap is then for the one beneath. But a card
    // that was face down is not one that the player chose, and a first visit's wait is so long that
    // a second tap is only impatience.
    const meant = pile.cards.slice(board.view?.dealing ? 0 : depth, depth + 1).reverse();
    const seen = meant.filter(({ face }) => face !== FACE_DOWN).map(({ id }) => id);
    turns.later({ how, pile: pile.name, cards: seen }, pile.action ? card : seen[0]);
  }

  /** The cards wait where they fell until Python has answered.
   * @param {number} card @param {Box} box */
  #drop(card, box) {
    // Another deal has taken it from the finger.
    if (this.board.sprites.get(card)?.leader !== card) return this.hand.sendBack(card);
    const gesture = landing(this.board, card, box);
    if (this.turns.isAhead()) this.turns.later(gesture);
    else this.hand.perform(gesture);
  }
}
