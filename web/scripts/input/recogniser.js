// Says what each press of a finger or a mouse meant. It knows nothing of the page or of any game,
// and has no clock: every event brings its own time.

/** @import { Box } from "../types" */
/** @typedef {{ id: number, x: number, y: number, time: number }} Point */
/**
 * What a press lands on.
 * @typedef {object} Spot
 * @property {unknown} name A pile's or a control's. The bare table has none.
 * @property {Box} [box] Where it lies, so that it can be known again after it has gone.
 * @property {boolean} [repeats] Whether using it again at once is ordinary play.
 * @property {boolean} [holds] Whether a long press on it is something other than a tap.
 * @property {boolean} [isSudden] Whether a tap elsewhere may bring it up, under the finger.
 * @property {boolean} [isEdge] Whether it is where the hand that holds the phone would stray.
 */
/**
 * @template {Spot} S
 * @typedef {object} Press
 * @property {S} spot
 * @property {Point} from
 * @property {Point} at
 * @property {number} clicks The system's count for a mouse, and 0 for a finger.
 * @property {number} reach The furthest that it has been from where it landed.
 * @property {boolean} isShared Whether another finger has been down beside it.
 * @property {boolean} isPinching
 * @property {boolean} isPlacing Whether it is a click soon after one that sent a card away.
 */
/**
 * A press ends in one tap, repeat, drop or release. Before that it may hold, drag or pinch.
 * @template {Spot} S
 * @typedef {{ type: "tap" | "repeat" | "drop" | "release" | "hold" | "drag" | "pinch",
 *   press: Press<S> }} Intent
 */
/** @typedef {"on itself" | "on a taker" | undefined} Lie Of a card that a press carries. */
/** @typedef {{ gap: number, lasts: number }} Wait */

// In pixels: how far a press goes before its card follows it, and may go and still be a tap.
const MOUSE = { lift: 5, tap: 5 };
const FINGER = { lift: 10, tap: 26 };
const FURTHEST_FUMBLE = 80;
const FURTHEST_BOUNCE = 12;

// In milliseconds. A press that lands within `gap` of the last one's end may repeat it, but only
// until `lasts` after the last that counted, so that steady tapping still gets somewhere.
const USUAL = { bounce: { gap: 75, lasts: 250 }, double: { gap: 400, lasts: 1000 }, hold: 700 };
const SLOW = { bounce: { gap: 700, lasts: 1000 }, double: { gap: 800, lasts: 2000 }, hold: 1300 };
const PLACING = { gap: 1000, lasts: 1000 };
const SHORTEST_CONTACT = 50;
const SETTLING = 300;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} point @param {Box} [box] */
const isIn = ({ x, y }, box) =>
  Boolean(box && x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);

/** @param {Press<Spot>} press */
const limitsOf = ({ clicks }) => (clicks ? MOUSE : FINGER);

/** Whether it has gone too far to be a tap. @param {Press<Spot>} press */
export const hasLeft = (press) => distance(press.from, press.at) > limitsOf(press).tap;

/** @template {Spot} S */
export class Recogniser {
  /** @type {Map<number, Press<S>>} */
  #presses = new Map();
  /** How far apart two fingers were when both were first down. */
  #span = 0;
  /** The last tap or drop. `ended` also counts its repeats.
   * @type {{ spot?: Spot, at: Point, sent: unknown[], meant: number, ended: number }
   *   | undefined} */
  #last;

  /** @param {() => boolean} isSlow Whether the player has asked for more time. */
  constructor(isSlow) {
    this.isSlow = isSlow;
  }

  get times() {
    return this.isSlow() ? SLOW : USUAL;
  }

  /** Those that are down, less any that already lay still on the edge when another came. */
  get active() {
    const all = [...this.#presses.values()];
    const isResting = (/** @type {Press<S>} */ { spot, from, reach }) =>
      spot.isEdge && reach <= FINGER.tap && all.some((one) => one.from.time - from.time > SETTLING);
    return all.filter((press) => press.isPinching || !isResting(press));
  }

  /** @param {Point} point @param {S} spot @param {number} clicks
   * @returns {boolean} Whether it would be a repeat, were it lifted now. */
  down(point, spot, clicks = 0) {
    this.#presses.delete(point.id);
    const isPlacing = Boolean(clicks && this.#last?.sent.length && this.#isWithin(point, PLACING));
    const flags = { isShared: false, isPinching: false, isPlacing };
    const press = { spot, from: point, at: point, clicks, reach: 0, ...flags };
    const other = [...this.#presses.values()].at(-1);
    this.#presses.set(point.id, press);
    if (other) {
      other.isShared = press.isShared = true;
      this.#span = distance(other.at, point);
    }
    return this.#isRepeat(press);
  }

  /** @param {Point} point @returns {Intent<S>[]} */
  move(point) {
    const press = this.#presses.get(point.id);
    if (!press || press.isPinching) return [];
    press.at = point;
    press.reach = Math.max(press.reach, distance(press.from, point));
    const pair = this.active.slice(-2);
    const spread = pair.length > 1 ? Math.abs(distance(pair[0].at, pair[1].at) - this.#span) : 0;
    if (spread > FINGER.tap || (pair.length > 1 && pair.every(hasLeft))) {
      for (const one of pair) one.isPinching = true;
      return pair.map((press) => ({ type: "pinch", press }));
    }
    return press.reach > limitsOf(press).lift ? [{ type: "drag", press }] : [];
  }

  /** To be called once a press has lasted `times.hold`. @param {number} id
   * @returns {Intent<S>[]} */
  linger(id) {
    const press = this.#presses.get(id);
    const isStill = press && !press.isPinching && press.reach <= limitsOf(press).tap;
    return isStill && press.spot.holds ? [{ type: "hold", press }] : [];
  }

  /** @param {Point} point @param {(press: Press<S>) => Lie} look @returns {Intent<S>[]} */
  up(point, look) {
    const press = this.#presses.get(point.id);
    if (!press) return [];
    this.#presses.delete(point.id);
    press.at = point;
    const type = this.#meaning(press, look(press));
    const ended = Math.max(point.time, press.from.time + SHORTEST_CONTACT);
    if (type === "repeat" && this.#last) this.#last.ended = ended;
    if (type === "tap" || type === "drop") {
      const spot = type === "tap" || !hasLeft(press) ? press.spot : undefined;
      this.#last = { spot, at: point, sent: [], meant: point.time, ended };
    }
    return [{ type, press }];
  }

  /** @param {number} [id] With none, every press ends. @returns {Intent<S>[]} */
  cancel(id) {
    const ended = [...this.#presses.values()].filter(({ from }) => (id ?? from.id) === from.id);
    for (const { from } of ended) this.#presses.delete(from.id);
    return ended.map((press) => ({ type: "release", press }));
  }

  /** The last tap has sent a card away, and a player who taps its new pile next is placing it.
   * @param {unknown[]} names That pile's, and those of any others that stand for it. */
  sent(names) {
    if (this.#last) this.#last.sent = names;
  }

  /** The next press repeats nothing. */
  forget() {
    this.#last = undefined;
  }

  /** @param {Press<S>} press @param {Lie} card @returns {Intent<S>["type"]} */
  #meaning(press, card) {
    if (press.isPinching) return "release";
    const isLong = Boolean(press.spot.holds) && press.at.time - press.from.time >= this.times.hold;
    const isFumble = card === "on itself" && !isLong && press.reach <= FURTHEST_FUMBLE;
    if (hasLeft(press) && !isFumble) return card === "on itself" ? "release" : "drop";
    if (!isLong && this.#isRepeat(press)) return "repeat";
    if (isLong || press.reach > FURTHEST_FUMBLE) return "release";
    // On a narrow table the next column is nearer than a tap may drift.
    return card === "on a taker" ? "drop" : "tap";
  }

  /** @param {Press<S>} press */
  #isRepeat({ spot: { name, isSudden }, from, clicks, isPlacing }) {
    if (!this.#last) return false;
    const { spot, at, sent, meant } = this.#last;
    const { bounce, double } = this.times;
    if (isPlacing && sent.includes(name)) return true;
    if (sent.length && name === sent[0] && this.#isWithin(from, double)) return true;
    const hasComeUp = isSudden && !spot?.isSudden && distance(from, at) < FINGER.tap;
    if (hasComeUp && this.#isWithin(from, double)) return true;
    const isSame = spot && ((name !== undefined && name === spot.name) || isIn(from, spot.box));
    const isTimed = isSame && (!clicks || this.isSlow());
    if (isTimed && this.#isWithin(from, spot.repeats ? bounce : double)) return true;
    // The system counts a mouse's clicks, at the speed that its owner has chosen.
    const isCounted = clicks === 2 || (clicks > 2 && from.time - meant < double.lasts);
    if (clicks) return Boolean(isCounted && spot && !spot.repeats);
    // A bounce is no choice of pile: the finger has only left the glass and met it again.
    return distance(from, at) < FURTHEST_BOUNCE && this.#isWithin(from, USUAL.bounce);
  }

  /** @param {Point} point @param {Wait} wait */
  #isWithin({ time }, { gap, lasts }) {
    return Boolean(this.#last && time - this.#last.ended < gap && time - this.#last.meant < lasts);
  }
}
