// What the cards do after a win. Each celebration ends with every card back where it lay.

/** @import { Leg, Stop, Stops, Tracks } from "./motion.js" */
/** @typedef {{ width: number, height: number, left: number, right: number, bottom: number }} Stage
 * The board's size, and where the window's edges are beside it. */
/** @typedef {(cards: Stops, stage: Stage, random: () => number) => Tracks} Celebration
 * It takes the cards in order, and none is under a later one. */
import { endOf } from "./motion.js";

const ALOFT = 500;
const BACK_HOME_MS = 450;
const MOST_BOUNCING = 52;
const FRAME_MS = 33;
const IN_A_BURST = 13;

/** @param {Stop} rest @param {number} n @param {number} x @param {number} y Of its middle.
 * @param {number} [tilt] @returns {Stop} */
function aloft({ width, height, card }, n, x, y, tilt = 0) {
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  return { ...box, tilt, card, pile: "", topmost: true, layer: ALOFT + n };
}

/** @param {[number, Stop][]} cards @param {(rest: Stop, n: number) => Leg[]} legsOf
 * @returns {Tracks} */
function outAndBack(cards, legsOf) {
  const outings = cards.map(([, rest], n) => legsOf(rest, n));
  const end = Math.max(...outings.map((legs) => endOf({ legs })));
  return new Map(
    cards.map(([id, rest], n) => {
      const back = { start: end, ms: BACK_HOME_MS, to: rest };
      return [id, { from: rest, legs: [...outings[n], back] }];
    }),
  );
}

/** One after another they leap off, and bounce out of sight. @type {Celebration} */
export function cascade(cards, { height, left, right }, random) {
  const gravity = height / 110_000;
  let start = 0;
  /** @param {Stop} rest @param {number} n */
  function bounces(rest, n) {
    let [x, y] = [rest.x + rest.width / 2, rest.y + rest.height / 2];
    const floor = height - rest.height / 2;
    // Most cross the table, and every one is gone in under two seconds.
    const goesLeft = x - left > right - x === random() < 0.8;
    const exit = goesLeft ? left - rest.width : right + rest.width;
    const frames = Math.round((1000 + 700 * random()) / FRAME_MS);
    const across = (exit - x) / frames;
    const peak = Math.min(y, rest.height / 2 + random() * height * 0.3);
    const bounce = 0.62 + 0.24 * random();
    let fall = -Math.sqrt(2 * gravity * (y - peak));
    const legs = Array.from({ length: frames }, (_, frame) => {
      fall += gravity * FRAME_MS;
      x += across;
      y = Math.min(floor, y + fall * FRAME_MS);
      if (y === floor) fall *= -bounce;
      const to = aloft(rest, n, x, y);
      return { start: start + frame * FRAME_MS, ms: FRAME_MS, to, easing: "linear" };
    });
    start += Math.max(38, 320 * 0.8 ** n);
    return legs;
  }
  return outAndBack([...cards].slice(0, MOST_BOUNCING), bounces);
}

/** They open into a half moon, which rocks. @type {Celebration} */
function halfMoon(cards, { width, height }) {
  /** @param {Stop} rest @param {number} n */
  function swings(rest, n) {
    const share = n / Math.max(1, cards.size - 1);
    const radius = Math.min(width / 2, height * 0.8) - rest.height * 0.6;
    const at = (/** @type {number} */ rock) => {
      const angle = Math.PI * (share - 0.5 + rock);
      const y = (height + radius) / 2 - radius * Math.cos(angle);
      return aloft(rest, n, width / 2 + radius * Math.sin(angle), y, (angle * 180) / Math.PI);
    };
    const rocking = Array.from({ length: 24 }, (_, step) => {
      const to = at(Math.sin(((step + 1) / 12) * Math.PI) * 0.09);
      return { start: 1500 + step * 70, ms: 70, to, easing: "linear" };
    });
    return [{ start: share * 900, ms: 600, to: at(0) }, ...rocking];
  }
  return outAndBack([...cards], swings);
}

/** They go up in packets, and each bursts into a wheel and falls. @type {Celebration} */
function fireworks(cards, { width, height, bottom }, random) {
  const count = Math.ceil(cards.size / IN_A_BURST);
  const each = Math.ceil(cards.size / count);
  const places = Array.from({ length: count }, (_, burst) => ({
    x: width * (0.5 + (burst % 2 ? -1 : 1) * (0.1 + 0.14 * random())),
    y: height * (0.26 + 0.48 * ((burst * 0.382 + 0.1 * random()) % 1)),
  }));
  /** @param {Stop} rest @param {number} n */
  function bursts(rest, n) {
    const burst = Math.floor(n / each);
    const { x, y } = places[burst];
    const start = (burst * 2000) / count;
    const at = (/** @type {number} */ reach, /** @type {number} */ spin) => {
      const angle = 2 * Math.PI * ((n % each) / each - 0.5 + spin);
      const radius = reach * Math.min(width, height);
      const tilt = (angle * 180) / Math.PI;
      return aloft(rest, n, x + radius * Math.sin(angle), y - radius * Math.cos(angle), tilt);
    };
    const wide = at(0.4, 0.14);
    return [
      { start, ms: 380, to: aloft(rest, n, x, y) },
      { start: start + 380, ms: 450, to: at(0.2, 0) },
      { start: start + 830, ms: 450, to: at(0.23, 0.06), easing: "linear" },
      { start: start + 1280, ms: 600, to: { ...wide, y: bottom + rest.height }, easing: "ease-in" },
    ];
  }
  return outAndBack([...cards], bursts);
}

export const CELEBRATIONS = [cascade, halfMoon, fireworks];
