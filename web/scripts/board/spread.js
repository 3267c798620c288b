// Where the cards of one pile lie in the room that it has.

/** @import { Box, Pile } from "../types" */
/** @import { Area, Geometry } from "./geometry.js" */
/**
 * @typedef {object} Pose
 * @property {number} tilt
 * @property {number} [shows] How much of its height can be seen, if it is in a fan.
 * @property {boolean} [slim] Whether only a sliver of its picture would show.
 * @property {boolean} [tile] Whether it has a size of its own.
 * @property {boolean} [covered] Whether it lies squarely under another.
 */
/** @typedef {Box & Pose} Spot */
import { FACE_DOWN } from "./faces.js";

const STAND_HEIGHT = 12; // under a pile that stacks up
// In pixels: the least in which a rank and suit can be read, and the room that they would like.
const READABLE = { step: 12, tile: 18 };
const TIGHTEST_STEP = 10;
const WIDEST_TILE = 30;
const BETWEEN_PILES = 6;
const THINNEST_BACK = 2;
const SHORTEST_TOP_CARD = 20;

/** Bottom card first.
 * @param {Geometry} geometry @param {Area} area @param {Pile} pile
 * @param {number} pieces How many the whole game has.
 * @returns {Spot[]} */
export function spread(geometry, area, { cards, stacks_up }, pieces) {
  if (stacks_up) return stackUp(area, cards, pieces);
  const [width, height] = [geometry.width * area.size, geometry.height * area.size];
  const room = area.height - height;
  const plain = { x: area.x, y: area.y, width, height, tilt: area.tilt };
  if (room <= 2 || area.shown > 1) {
    const firstShown = Math.max(0, cards.length - area.shown);
    return cards.map((_, depth) => {
      const along = Math.max(0, depth - firstShown) / Math.max(1, area.shown - 1);
      const [x, y] = [area.x + along * (area.width - width), area.y + along * room];
      const shows = room > 2 && depth < cards.length - 1 ? room / (area.shown - 1) : undefined;
      return { ...plain, x, y, shows, covered: depth < firstShown - 1 };
    });
  }
  // One that has been dealt on top, and has yet to be turned, lies where it will lie face up.
  const firstUp = cards.findIndex(({ face }) => face !== FACE_DOWN);
  const hidden = firstUp < 0 ? cards.length : firstUp;
  const sliver = backStep(geometry, room, hidden, cards.length - hidden - 1);
  const rest = { ...area, y: area.y + hidden * sliver, height: area.height - hidden * sliver };
  const backs = cards
    .slice(0, hidden)
    .map((_, depth) => ({ ...plain, y: area.y + depth * sliver, slim: true }));
  return [...backs, ...fan(geometry, rest, cards.length - hidden)];
}

/** Face-down cards have nothing to read, so they give way first.
 * @param {Geometry} geometry @param {number} room @param {number} hidden
 * @param {number} buried How many lie face up under the top card. */
function backStep({ backStep: open, step, strip, width }, room, hidden, buried) {
  const beside = (/** @type {number} */ faceUp) => (room - buried * faceUp) / Math.max(1, hidden);
  const closed = Math.min(width * 0.16, beside(strip));
  return Math.max(THINNEST_BACK, closed, Math.min(open, beside(step)));
}

/** Each piece lies edge on, above the last. There is room for all of the game's.
 * @param {Area} area @param {Pile["cards"]} cards @param {number} pieces
 * @returns {Spot[]} */
function stackUp(area, cards, pieces) {
  const height = Math.floor(
    Math.min(area.height / (pieces + 1.5), Math.max(44, area.width * 0.24)),
  );
  return cards.map(({ piece }, depth) => {
    const width = Math.round(area.width * (piece?.width ?? 1));
    const [x, y] = [area.x + (area.width - width) / 2, area.y + area.height - STAND_HEIGHT];
    const spot = { x, y: y - height * (depth + 1), width, height };
    return { ...spot, tilt: 0, tile: true };
  });
}

/** The fewest tiles, and the fewest to a row, that leave every buried card readable.
 * @param {number} buried @param {number} room @param {number} mostAcross */
function tiling(buried, room, mostAcross) {
  let best = { tiles: 0, across: 1, rows: buried };
  for (let across = 2; across <= mostAcross; across++) {
    for (let full = 1; (full - 1) * across < buried; full++) {
      if (best.rows * READABLE.step <= room) return best;
      const tiles = Math.min(buried, full * across);
      best = { tiles, across, rows: full + buried - tiles };
    }
  }
  return best;
}

/** A fan tightens as it grows. When it can tighten no more its deepest cards become tiles, several
 * to a row, and at the last its top card is cut short.
 * @param {Geometry} geometry @param {Area} area @param {number} count
 * @returns {Spot[]} */
function fan(geometry, area, count) {
  const { width, height } = geometry;
  const buried = count - 1;
  const widest = Math.max(width, geometry.pitch - BETWEEN_PILES);
  const mostAcross = Math.max(2, Math.floor(widest / READABLE.tile));
  const { tiles, across, rows } = tiling(buried, area.height - height, mostAcross);
  const top = Math.max(SHORTEST_TOP_CARD, Math.min(height, area.height - rows * TIGHTEST_STEP));
  const room = area.height - top;
  const step = Math.min(tiles ? geometry.strip : geometry.step, room / Math.max(1, rows));
  const tileWidth = Math.max(width / across, Math.min(WIDEST_TILE, widest / across));
  const tilesLeft = area.x + (width - tileWidth * across) / 2;
  // A tilted pile leans about its middle.
  const lean = (/** @type {number} */ down) =>
    Math.tan((area.tilt * Math.PI) / 180) * (room / 2 - down);

  return Array.from({ length: count }, (_, depth) => {
    if (depth < tiles) {
      const [x, y] = [tileWidth * (depth % across), step * Math.floor(depth / across)];
      const box = { x: tilesLeft + x, y: area.y + y, width: tileWidth, height: step };
      return { ...box, tilt: 0, tile: true };
    }
    const down = step * (rows - (buried - depth));
    return {
      x: area.x + (tiles ? 0 : lean(down)),
      y: area.y + down,
      width,
      height: top,
      tilt: tiles ? 0 : area.tilt,
      shows: depth < buried ? step : undefined,
      slim: depth < buried && step > geometry.strip * 1.15 && step < width * 0.96,
      tile: top < height,
    };
  });
}
