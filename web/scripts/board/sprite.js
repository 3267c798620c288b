// One card on the screen. Its button is always where the card really is, and only the picture
// inside it travels, so an animation never stands between a player and the next move.

/** @import { Card } from "../types" */
/** @import { Spot } from "./spread.js" */
import { element } from "../dom.js";
import { drawFace } from "./faces.js";
import { pace } from "./pace.js";

const FLIGHT_MS = 210;
const GHOST_TRIP_MS = 2000;
const GHOST_TRIPS = 3;
const IN_FLIGHT = 200;
const IN_HAND = 1000;

export class Sprite {
  face = element("span", { class: "face", "aria-hidden": "true" });
  button = element("button", { type: "button", class: "card" }, this.face);
  x = 0;
  y = 0;
  tilt = 0;
  depth = 0;
  /** The card that this one is being dragged by. While it has one, drawing leaves it alone.
   * @type {number | null} */
  leader = null;
  /** @type {Animation[]} */
  #flight = [];
  #placed = "";

  /** @param {number} id */
  constructor(id) {
    this.button.dataset.id = String(id);
  }

  /** @param {Pick<Card, "face" | "piece">} card */
  show(card) {
    if (this.face.dataset.shows === card.face) return;
    this.face.dataset.shows = card.face;
    this.face.replaceChildren(...drawFace(card));
  }

  /** Whether a drag has taken it from its place. */
  get adrift() {
    return !this.#placed;
  }

  /** Where the picture is at this moment. */
  get seen() {
    if (this.#flight[0]?.playState !== "running") return { x: this.x, y: this.y };
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    return { x: this.x + e, y: this.y + f };
  }

  /** @param {Spot} spot @param {number} depth */
  put(spot, depth) {
    const placed = `${Object.values(spot)} ${depth}`;
    if (placed === this.#placed) return;
    this.#placed = placed;
    const { style, classList } = this.button;
    this.#moveTo(spot.x, spot.y, spot.tilt);
    this.depth = depth;
    style.zIndex = String(depth + 1);
    // Cards with no value of their own can share one computed style.
    style.setProperty("--shows", spot.shows ? `${spot.shows.toFixed(1)}px` : null);
    if (spot.tile) {
      style.setProperty("--tile-w", `${spot.width}px`);
      style.setProperty("--tile-h", `${spot.height}px`);
    }
    classList.remove("dragged");
    classList.toggle("tile", Boolean(spot.tile));
    classList.toggle("covered", Boolean(spot.covered));
    classList.toggle("slim", Boolean(spot.slim));
  }

  /** @param {number} leader @param {number} x @param {number} y */
  carry(leader, x, y) {
    this.land();
    this.leader = leader;
    this.#placed = "";
    this.#moveTo(x, y, 0);
    this.button.style.zIndex = String(IN_HAND + this.depth);
    this.button.classList.add("dragged");
    this.button.classList.remove("tile");
  }

  /** Fly the picture in from where it was.
   * @param {{ x: number, y: number, depth: number }} from
   * @param {number} wait At the usual pace.
   * @param {number | null} layer Its height over other flying cards; null stays in its pile. */
  flyFrom(from, wait, layer) {
    this.land();
    if (!pace()) return;
    const [duration, delay] = [FLIGHT_MS * pace(), wait * pace()];
    const start = `rotate(${-this.tilt}deg) translate(${from.x - this.x}px, ${from.y - this.y}px)`;
    const easing = "cubic-bezier(.2, .7, .3, 1)";
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, delay, easing, fill: "backwards" };
    this.#flight = [this.face.animate({ transform: [start, "none"] }, timing)];
    if (layer === null) return;
    // An effect that runs costs the page's thread work at every frame, but one that only waits
    // to start costs none. The later one wins, so the card rises when its flight begins.
    this.#holdAt(IN_FLIGHT + layer, delay + duration);
    if (delay) this.#holdAt(from.depth + 1, delay);
  }

  /** Swing the picture out to a point and back, for the celebration.
   * @param {{ x: number, y: number, turn: number }} to @param {number} delay
   * @param {number} duration */
  swing({ x, y, turn }, delay, duration) {
    const out = `translate(${x - this.x}px, ${y - this.y}px) rotate(${turn}deg)`;
    const path = { transform: ["none", out, out, "none"], offset: [0, 0.25, 0.8, 1] };
    this.#flight.push(this.face.animate({ ...path, easing: "ease-in-out" }, { delay, duration }));
  }

  /** Show where the card could go, with a copy that travels there and fades, a few times.
   * It does not rest there, where it would hide the card that it goes on.
   * @param {Spot} to @returns {() => void} Takes the copy away. */
  showGhost(to) {
    const ghost = /** @type {HTMLElement} */ (this.face.cloneNode(true));
    ghost.classList.add("ghost");
    this.button.append(ghost);
    const trip = `translate(${to.x - this.x}px, ${to.y - this.y}px)`;
    const there = `rotate(${-this.tilt}deg) ${trip} rotate(${to.tilt}deg)`;
    const timing = { duration: GHOST_TRIP_MS, iterations: GHOST_TRIPS };
    ghost.animate(
      [
        { transform: pace() ? "none" : there, opacity: 0 },
        { opacity: 0.9, offset: 0.08 },
        { transform: there, offset: 0.4 },
        { opacity: 0.9, offset: 0.6 },
        { opacity: 0, offset: 0.7 },
        { transform: there, opacity: 0 },
      ].map((frame) => ({ ...frame, easing: "ease-in-out" })),
      timing,
    );
    const layer = IN_FLIGHT + this.depth;
    const raised = this.button.animate({ zIndex: [layer, layer] }, { fill: "forwards" });
    return () => {
      raised.cancel();
      ghost.remove();
    };
  }

  /** Settles when the picture has landed, or has been sent somewhere else. */
  get landed() {
    return Promise.allSettled(this.#flight.map((animation) => animation.finished));
  }

  land() {
    for (const animation of this.#flight.splice(0)) animation.cancel();
  }

  /** @param {number} layer @param {number} ms */
  #holdAt(layer, ms) {
    const held = this.button.animate({ zIndex: [layer, layer] }, { delay: ms, fill: "backwards" });
    this.#flight.push(held);
  }

  /** @param {number} x @param {number} y @param {number} tilt */
  #moveTo(x, y, tilt) {
    Object.assign(this, { x, y, tilt });
    this.button.style.transform = `translate(${x}px, ${y}px) rotate(${tilt}deg)`;
  }
}
