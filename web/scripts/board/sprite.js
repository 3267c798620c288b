// One card on the screen. Its button is always where the card really is, and only the picture
// inside it travels, so a motion never stands between a player and the next move.

/** @import { Face, Stop, Track } from "./animation/motion.js" */
import { element, setAttribute } from "../dom.js";
import { endOf, turns } from "./animation/motion.js";
import { drawFace } from "./faces.js";

const IN_FLIGHT = 400;
const IN_HAND = 1000;
const LIFTED = 1.06; // as in board.css
const MOST_LEAN = 7;
const POSES = /** @type {const} */ (["covered", "folded", "overlapped", "topmost"]);
const SETTLING = "cubic-bezier(.2, .7, .3, 1)";
// Together these narrow and widen a card as a real turn would.
const TURNING = ["cubic-bezier(.12, 0, .39, 0)", "cubic-bezier(.61, 1, .88, 1)"];

/** @type {Set<Sprite>} */
const moving = new Set();
let isFollowing = false;

/** The browser moves the pictures. What changes at a stroke, such as a face, is changed here. */
function follow() {
  for (const sprite of moving) sprite.keepUp();
  isFollowing = moving.size > 0;
  if (isFollowing) requestAnimationFrame(follow);
}

/** @param {Stop} from @param {Stop} to @returns {Stop} */
function halfway(from, to) {
  const middle = { ...to };
  for (const key of /** @type {const} */ (["x", "y", "width", "height", "tilt"])) {
    middle[key] = (from[key] + to[key]) / 2;
  }
  return middle;
}

/** The transform that shows a card at `stop` while it lies at `rest`.
 * @param {Stop} rest @param {Stop} stop @param {number} [open] 0 when it is edge on. */
export function transformTo(rest, stop, open = 1) {
  const x = stop.x - rest.x + (stop.width - rest.width) / 2;
  const y = stop.y - rest.y + (stop.height - rest.height) / 2;
  const size = stop.width / rest.width;
  const moved = `rotate(${-rest.tilt}deg) translate(${x}px, ${y}px)`;
  return `${moved} rotate(${stop.tilt}deg) scale(${size * open}, ${size})`;
}

/** A track as keyframes, and as the looks that the card takes on the way.
 * @param {Track} track @param {Stop} rest */
function framesOf(track, rest) {
  const delay = track.legs[0].start;
  const duration = endOf(track) - delay;
  /** @type {Keyframe[]} */
  const frames = [];
  const looks = [{ time: 0, look: track.from }];
  /** @param {number} time @param {Stop} stop @param {string} [easing] @param {number} [open] */
  const frame = (time, stop, easing = "linear", open = 1) => {
    // Rounding must not take a frame past the next.
    const offset = Math.max(Number(frames.at(-1)?.offset ?? 0), (time - delay) / duration);
    // A leg that starts as the last one ends takes over its frame.
    if (offset === frames.at(-1)?.offset) frames.pop();
    frames.push({ offset: Math.min(1, offset), easing, transform: transformTo(rest, stop, open) });
  };
  let from = track.from;
  for (const { start, ms, to, easing = SETTLING } of track.legs) {
    const flies = from.pile !== to.pile || from.layer >= IN_FLIGHT;
    const onTheWay = {
      ...to,
      covered: false,
      layer: to.layer + (flies && to.layer < IN_FLIGHT ? IN_FLIGHT : 0),
    };
    looks.push({ time: start, look: { ...onTheWay, card: from.card } });
    if (turns(from, to)) {
      frame(start, from, TURNING[0]);
      frame(start + ms / 2, halfway(from, to), TURNING[1], 0);
      looks.push({ time: start + ms / 2, look: onTheWay });
    } else frame(start, from, easing);
    frame(start + ms, to);
    looks.push({ time: start + ms, look: to });
    from = to;
  }
  return { frames, looks, delay, duration };
}

export class Sprite {
  face = element("span", { class: "face", "aria-hidden": "true" });
  button = element("button", { type: "button", class: "card" }, this.face);
  /** The card that this one is being dragged by. While it has one, drawing leaves it alone.
   * @type {number | null} */
  leader = null;
  /** @type {{ animation: Animation, pace: number, looks: { time: number, look: Stop }[] }
   *   | undefined} */
  #motion;
  #look;

  /** @param {number} id @param {Stop} rest Where its button is. */
  constructor(id, rest) {
    this.button.dataset.id = String(id);
    this.rest = this.#look = rest;
    this.put(rest);
  }

  /** Whether a drag has taken it from its place. */
  get adrift() {
    return this.rest.layer >= IN_HAND;
  }

  /** Where the picture is at this moment, and how it looks. @returns {Stop} */
  get seen() {
    const { rest } = this;
    if (this.adrift) {
      const [width, height] = [rest.width * LIFTED, rest.height * LIFTED];
      const [x, y] = [rest.x - (width - rest.width) / 2, rest.y - (height - rest.height) / 2];
      return { ...rest, x, y, width, height };
    }
    if (!this.#motion) return rest;
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    const { width, height, tilt } = rest;
    return { ...this.#look, x: rest.x + e, y: rest.y + f, width, height, tilt };
  }

  /** Move the button. The picture follows by `run` or `land`. @param {Stop} rest */
  put(rest) {
    this.rest = rest;
    const { style, classList } = this.button;
    // A card in hand leans by its picture, so that the lean can ease.
    const tilt = this.adrift ? 0 : rest.tilt;
    style.transform = `translate(${rest.x}px, ${rest.y}px) rotate(${tilt}deg)`;
    style.setProperty("--lean", this.adrift ? `${rest.tilt}deg` : null);
    classList.toggle("dragged", this.adrift);
    if (!rest.card.piece) return;
    style.setProperty("--w", `${rest.width}px`);
    style.setProperty("--h", `${rest.height}px`);
  }

  /** It leans the way that it is going. @param {number} leader @param {number} x @param {number} y */
  carry(leader, x, y) {
    const { width, height, pile, card, layer, topmost } = this.rest;
    const pull = this.adrift ? this.rest.tilt * 0.8 + (x - this.rest.x) * 0.12 : 0;
    const tilt = Math.max(-MOST_LEAN, Math.min(MOST_LEAN, pull));
    this.leader = leader;
    const held = { x, y, width, height, tilt, pile, card, topmost };
    this.put({ ...held, layer: IN_HAND + (layer % IN_HAND) });
    this.land();
  }

  /** @param {Track} track @param {number} pace */
  run(track, pace) {
    this.#motion?.animation.cancel();
    const { frames, looks, delay, duration } = framesOf(track, this.rest);
    const timing = { delay: delay * pace, duration: duration * pace };
    const animation = this.face.animate(frames, { ...timing, fill: "both" });
    this.#motion = { animation, pace, looks };
    this.keepUp();
    moving.add(this);
    if (!isFollowing) requestAnimationFrame(follow);
    isFollowing = true;
  }

  get isMoving() {
    return Boolean(this.#motion);
  }

  /** How far it has come along its track, in that track's milliseconds. */
  get time() {
    const motion = this.#motion;
    return motion ? Number(motion.animation.currentTime) / motion.pace : Infinity;
  }

  keepUp() {
    const { animation, looks = [] } = this.#motion ?? {};
    if (!["running", "paused"].includes(animation?.playState ?? "")) return this.land();
    const now = this.time;
    const { look } = looks.findLast(({ time }) => time <= now) ?? looks[0];
    if (look !== this.#look || !now) this.#dress(look);
  }

  /** Settles when the picture has landed, or has been sent somewhere else. */
  get landed() {
    return Promise.allSettled([this.#motion?.animation.finished]);
  }

  land() {
    this.#motion?.animation.cancel();
    this.#motion = undefined;
    moving.delete(this);
    this.#dress(this.rest);
  }

  /** @param {Stop} look */
  #dress(look) {
    this.#look = look;
    const { style, classList } = this.button;
    style.zIndex = String(look.layer + 1);
    // Cards with no value of their own can share one computed style.
    style.setProperty("--shows", look.shows ? `${look.shows.toFixed(1)}px` : null);
    style.setProperty("--across", look.across ? look.across.toFixed(2) : null);
    classList.toggle("narrow", Boolean(look.across));
    for (const name of POSES) classList.toggle(name, Boolean(look[name]));
    this.#show(look.card);
  }

  /** @param {Face} card */
  #show(card) {
    if (this.face.dataset.shows === card.face) return;
    setAttribute(this.face, "data-shows", card.face);
    this.face.replaceChildren(...drawFace(card));
  }
}
