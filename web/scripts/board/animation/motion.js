// Plans how the cards get from one view to the next. It knows nothing of the page or of any game.

/** @import { Box, Card, Step } from "../../types" */
/** @import { Spot } from "../spread.js" */
/** @typedef {Spot & { pile: string, home?: boolean, topmost?: boolean, layer: number, card: Face }} Stop
 * Where a card lies, and how it looks there. */
/** @typedef {Pick<Card, "face" | "piece">} Face */
/** @typedef {{ start: number, ms: number, to: Stop, easing?: string }} Leg
 * In milliseconds at the usual pace. The card turns over if its face differs at the two ends. */
/** @typedef {{ from: Stop, legs: Leg[] }} Track */
/** @typedef {Map<number, Stop>} Stops By card. */
/** @typedef {Map<number, Track>} Tracks By card. */
import { FACE_DOWN } from "../faces.js";

// In milliseconds.
const TURN = 200;
export const FLIGHT = { least: 160, perWidth: 12, most: 210, turning: 260 };
const UNCOVERED = 90; // by then a card that has left is clear of the one beneath
const STREAM = { first: 130, last: 30 };
const LONGEST = 2600;
const ONE_BY_ONE = { gap: 50, longest: 320 };
const GATHER = { pause: 70, ms: 240, gap: 26 };
const DEAL = { wait: 40, lasts: 620 };
const SHAKE = 60;

const QUICKENING = 0.88;
const LEAST_FLIGHT_PX = 4; // a shorter one would cost a layer, and hardly show
const DECK_LAYER = 200;
const BACK = { face: FACE_DOWN, piece: null };

/** @param {Stop} a @param {Stop} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Stop} a @param {Stop} b */
export const turns = (a, b) => a.card.face !== b.card.face;

/** @param {Pick<Track, "legs">} track */
export const endOf = ({ legs }) => Math.max(0, ...legs.map(({ start, ms }) => start + ms));

/** @param {Tracks} tracks */
export const lengthOf = (tracks) => Math.max(0, ...[...tracks.values()].map(endOf));

/** @param {Track} track */
const lastStop = ({ from, legs }) => legs.at(-1)?.to ?? from;

/** Add a leg, which starts no sooner than the last has ended.
 * @param {Track} track @param {Stop} to @param {number} [start] @param {number} [ms] */
function go(track, to, start = 0, ms) {
  const from = lastStop(track);
  const far = distance(from, to);
  const flight = Math.min(FLIGHT.most, FLIGHT.least + (FLIGHT.perWidth * far) / to.width);
  const turn = far < to.width / 2 ? TURN : FLIGHT.turning;
  ms ??= turns(from, to) ? turn : flight;
  track.legs.push({ start: Math.max(start, endOf(track)), ms, to });
}

/** A piece comes up out of one pile and goes down into the other, unless a hand has lifted it.
 * @param {Track} track @param {Stop} to @param {number} start */
function travel(track, to, start) {
  const { from } = track;
  if (to.rim === undefined || from.rim === undefined || from.pile === to.pile) {
    return go(track, to, start);
  }
  go(track, { ...from, y: from.rim }, start, FLIGHT.least / 2);
  go(track, { ...to, y: to.rim }, start, FLIGHT.least);
  go(track, to, start, FLIGHT.least / 2);
}

/** Cards that leave the table together close up on the deepest, and go from there one by one.
 * @param {Tracks} tracks @param {Stops} after @param {Step} step @param {number} start
 * @param {Stop[]} putDown Where the carried cards were put, if that is to be shown.
 * @returns {number} When the last of them leaves. */
function gather(tracks, after, { cards, carried }, start, putDown) {
  const track = (/** @type {number} */ id) => /** @type {Track} */ (tracks.get(id));
  const leaving = cards.filter((id) => tracks.has(id) && after.get(id)?.home);
  const lying = leaving.filter((id) => !carried.includes(id));
  lying.sort((a, b) => track(a).from.layer - track(b).from.layer);
  const packet = [...lying, ...carried.filter((id) => leaving.includes(id))];
  let ready = start;
  putDown.forEach((stop, n) => {
    if (!tracks.has(carried[n])) return;
    go(track(carried[n]), stop, start);
    ready = endOf(track(carried[n])) + GATHER.pause;
  });
  const { x, y, pile, layer } = track(packet[0]).from;
  const stops = packet.map((id, n) => ({ ...lastStop(track(id)), x, y, pile, layer: layer + n }));
  if (packet.some((id, n) => distance(lastStop(track(id)), stops[n]) > LEAST_FLIGHT_PX)) {
    for (const [n, id] of packet.entries()) go(track(id), stops[n], ready, GATHER.ms);
    ready += GATHER.ms;
  }
  for (const [n, id] of leaving.entries()) {
    go(track(id), /** @type {Stop} */ (after.get(id)), ready + n * GATHER.gap);
  }
  return ready + (leaving.length - 1) * GATHER.gap;
}

/** For any change of view. With no steps, all that differs goes at once.
 * @param {Stops} before @param {Stops} after Both hold the same cards.
 * @param {Step[]} steps @param {Stop[]} putDown Where the first step's carried cards were put.
 * @returns {Tracks} */
export function planMoves(before, after, steps = [], putDown = []) {
  /** @type {Tracks} */
  const tracks = new Map([...before].map(([id, from]) => [id, { from, legs: [] }]));
  /** @param {Iterable<number>} ids @param {number} start */
  const move = (ids, start) => {
    const idle = [...ids].flatMap((id) => {
      const [track, to] = [tracks.get(id), after.get(id)];
      return track && to && !track.legs.length ? [{ track, to }] : [];
    });
    const drawn = idle.filter(
      ({ track: { from }, to }) => from.pile !== to.pile && turns(from, to),
    );
    const gap = Math.min(ONE_BY_ONE.gap, ONE_BY_ONE.longest / drawn.length);
    for (const [n, { track, to }] of drawn.entries()) go(track, to, start + n * gap);
    for (const { track, to } of idle.filter(({ track }) => !track.legs.length)) {
      const { from } = track;
      if (turns(from, to)) go(track, to, start + UNCOVERED);
      else if (from.pile !== to.pile || distance(from, to) >= LEAST_FLIGHT_PX) {
        travel(track, to, start);
      }
    }
  };
  let time = 0;
  steps.forEach((step, n) => {
    const gathers = step.via && step.cards.some((id) => after.get(id)?.home);
    if (gathers) time = gather(tracks, after, step, time, n ? [] : putDown);
    move(step.cards, time);
    time += Math.max(STREAM.last, STREAM.first * QUICKENING ** n);
  });
  move(tracks.keys(), 0);
  const haste = Math.min(1, LONGEST / lengthOf(tracks));
  for (const leg of [...tracks.values()].flatMap(({ legs }) => legs)) {
    leg.start *= haste;
    leg.ms *= haste;
  }
  return new Map([...tracks].filter(([, { legs }]) => legs.length));
}

/** The cards leave a deck one after another, in the order of `after`.
 * @param {Stops} after @param {Box} deck
 * @param {Stops} [before] Where they are first collected from, if they are on the table.
 * @returns {Tracks} */
export function planDeal(after, deck, before) {
  const dealt = [...after].filter(([, to]) => to.card.piece || to.x !== deck.x || to.y !== deck.y);
  const first = DEAL.wait + (before ? FLIGHT.turning : 0);
  const gap = Math.min(ONE_BY_ONE.gap * 2, DEAL.lasts / dealt.length);
  return new Map(
    dealt.map(([id, to], n) => {
      const above = dealt.length - n;
      const { x, y, width, height } = to.rim === undefined ? deck : { ...to, y: to.rim };
      const place = { x, y, width, height, tilt: 0, card: to.card.piece ? to.card : BACK };
      const layer = DECK_LAYER + above;
      const waiting = { ...place, pile: "", layer, covered: above > 1 };
      /** @type {Track} */
      const track = { from: before?.get(id) ?? waiting, legs: [] };
      if (before) go(track, waiting, 0, FLIGHT.turning);
      go(track, to, first + n * gap, FLIGHT.turning);
      return [id, track];
    }),
  );
}

/** The cards shake where they are, and then go back to their places.
 * @param {Stops} before @param {Stops} after @returns {Tracks} */
export function planRefusal(before, after) {
  return new Map(
    [...after].map(([id, to]) => {
      const from = before.get(id) ?? to;
      /** @type {Track} */
      const track = { from, legs: [] };
      for (const side of [-0.12, 0.12, -0.08]) {
        go(track, { ...from, x: from.x + side * Math.min(from.width, from.height) }, 0, SHAKE);
      }
      go(track, to, 0, distance(from, to) < LEAST_FLIGHT_PX ? SHAKE : undefined);
      return [id, track];
    }),
  );
}

/** The same motion from its end to its start. @param {Tracks} tracks @returns {Tracks} */
export function backwards(tracks) {
  const length = lengthOf(tracks);
  return new Map(
    [...tracks].map(([id, track]) => {
      const legs = track.legs.map(({ start, ms }, n) => {
        return { start: length - start - ms, ms, to: track.legs[n - 1]?.to ?? track.from };
      });
      return [id, { from: lastStop(track), legs: legs.reverse() }];
    }),
  );
}

/** When each card comes to another pile, the earliest first. @param {Tracks} tracks */
export function landings(tracks) {
  const all = [...tracks.values()].flatMap(({ from, legs }) =>
    legs.flatMap(({ start, ms, to }, n) => {
      const stays = to.pile === (legs[n - 1]?.to ?? from).pile;
      return stays ? [] : [{ ms: start + ms, home: Boolean(to.home) }];
    }),
  );
  return all.sort((a, b) => a.ms - b.ms);
}
