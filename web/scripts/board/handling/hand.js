// The card that the player has picked up. Mouse, finger and keyboard all share this one hand.

/** @import { Gesture, Grab, Pile, Send } from "../../types" */
/** @import { Board, Target } from "../board.js" */
import { _, listed } from "../../messages.js";

export class Hand {
  /** @type {number | undefined} */
  card;
  #from = "";
  /** @type {number | undefined} */
  #dragged;
  /** The card that the last tap sent, and where else it could have gone.
   * @type {{ card: number, grab: Grab } | undefined} */
  #sent;

  /** @param {Board} board @param {Send} send @param {(text: string) => void} announce */
  constructor(board, send, announce) {
    this.board = board;
    this.send = send;
    this.announce = announce;
  }

  /** @param {number | undefined} card */
  grabOf(card) {
    return card === undefined ? undefined : this.board.view?.grabs[card];
  }

  /** The names of the piles that would take a card. @param {number | undefined} card */
  destinations(card) {
    return Object.keys(this.grabOf(card)?.drops ?? {});
  }

  /** The pile that takes a card which is put on this one, if any does.
   * @param {number} card @param {string} name */
  #taker(card, name) {
    if (this.destinations(card).includes(name)) return name;
    const isHome = this.board.piles.some((pile) => pile.name === name && pile.home);
    return (isHome && this.grabOf(card)?.home) || undefined;
  }

  /** A tap on a card or pile, a press of Enter there, or a screen reader's choice of it.
   * @param {Target} target @param {"tap" | "press" | "choose"} how
   * @returns {string[] | undefined} If it sends a card, the piles that stand for where it goes. */
  use({ pile, card }, how) {
    this.#sent = undefined;
    if (this.board.view?.pad?.is_draft) {
      return void this.send({ type: "light", pile: pile.name, place: card });
    }
    if (pile.action) {
      this.#hold(undefined);
      return void this.send({ type: "act", name: pile.action });
    }
    const held = this.card;
    const grab = this.grabOf(card);
    if (held !== undefined) {
      if (pile === this.board.pileOf(held)) {
        const sameCard = card === held || !grab || how !== "tap";
        if (sameCard) return void this.putBack();
      } else if (this.#taker(held, pile.name)) {
        return void this.drop(held, pile.name);
      } else if (grab?.[how] !== "send" && (how !== "tap" || !this.destinations(card).length)) {
        // Not a change of mind, so the player wants to know why the card will not go here.
        return void this.drop(held, pile.name);
      }
    }
    this.#hold(undefined);
    if (card === undefined) return;
    if (grab?.[how] === "lift") return void this.#pickUp(card);
    const { piles } = this.board;
    const to = piles.find(({ name }) => name === grab?.tap_to);
    this.#sent = grab && { card, grab };
    this.send({ type: "tap", card });
    return to && [to, ...piles.filter(({ home }) => home && to.home)].map(({ name }) => name);
  }

  /** The second half of a double click, whose first has picked the card up.
   * @param {number | undefined} card */
  sendHeld(card) {
    if (card === undefined || card !== this.card) return;
    const pile = this.grabOf(card)?.tap_to;
    if (pile) this.drop(card, pile);
    else this.putBack();
  }

  /** A click on an empty place, after one that sent a card, can only say where that was to go.
   * @param {Pile} pile @returns {boolean} Whether it did. */
  redirect({ name, cards }) {
    const sent = this.#sent;
    if (!sent?.grab.drops[name] || cards.length) return false;
    this.#sent = undefined;
    this.send({ type: "redirect", card: sent.card, pile: name });
    return true;
  }

  /** @param {Gesture} gesture */
  perform(gesture) {
    if (gesture.how === "drop") {
      const { card, near, under } = gesture;
      const pile = near.find((name) => this.#taker(card, name)) ?? under;
      return pile ? this.drop(card, pile) : this.sendBack(card);
    }
    const pile = this.board.piles.find(({ name }) => name === gesture.pile);
    const card = gesture.cards.find((id) => pile?.cards.some((other) => other.id === id));
    if (pile) this.use({ pile, card }, gesture.how);
  }

  /** @param {number} card One that was being dragged. */
  sendBack(card) {
    this.drag(undefined);
    this.board.sendBack(card);
  }

  /** A drag takes the place of any card that was held.
   * @param {number | undefined} card None, when the drag is over. */
  drag(card) {
    if (card === this.#dragged) return;
    this.#dragged = card;
    this.putBack();
    this.board.mark("target", [], this.destinations(card));
    const ids =
      card === undefined ? [] : (this.board.pileOf(card)?.cards.map(({ id }) => id) ?? []);
    this.board.mark(
      "bared",
      ids.filter((_, depth) => ids[depth + 1] === card),
    );
    if (card !== undefined) this.#clearRefusal();
  }

  /** @param {number} card @param {string} pile */
  drop(card, pile) {
    this.#dragged = undefined;
    this.#hold(undefined);
    this.send({ type: "drop", card, pile: this.#taker(card, pile) ?? pile });
  }

  putBack() {
    if (this.card === undefined) return;
    this.#hold(undefined);
    this.announce(_("Put back."));
  }

  /** After a new view: keep hold only of a card that is still where it was picked up. */
  refresh() {
    if (this.#dragged === undefined) this.board.mark("bared", []);
    if (this.card === undefined) return;
    const still = this.grabOf(this.card) && this.#whereIs(this.card) === this.#from;
    this.#hold(still ? this.card : undefined);
  }

  /** @param {number} card */
  #pickUp(card) {
    this.#hold(card);
    this.#clearRefusal();
    const name = this.board.pileOf(card)?.cards.find(({ id }) => id === card)?.name ?? "";
    const names = this.destinations(card);
    const places = this.board.piles.filter((pile) => names.includes(pile.name));
    const piles = places.map(({ label }) => label);
    this.announce(
      piles.length
        ? _("Picked up the {card}. It can go to {piles}.", { card: name, piles: listed(piles) })
        : _("Picked up the {card}. It can go nowhere.", { card: name }),
    );
  }

  #clearRefusal() {
    if (this.board.view?.refusing) this.send({ type: "pick_up" });
  }

  /** @param {number} card */
  #whereIs(card) {
    return `${this.board.view?.dealing} ${this.board.pileOf(card)?.name}`;
  }

  /** @param {number | undefined} card */
  #hold(card) {
    this.card = card;
    this.#from = card === undefined ? "" : this.#whereIs(card);
    this.board.mark("held", card === undefined ? [] : this.board.carriedBy(card));
    this.board.mark("target", [], this.destinations(card));
  }
}
