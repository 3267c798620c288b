// Turns a layout in card widths into pixels, so that the board fills the space it is given.

/** @import { Box, Layout, Pile } from "../types" */
/** @typedef {Box & { tilt: number, shown: number, layer: number }} Area The room that a pile may fill. */
/** @typedef {Box & { tilt: number, squeeze: number, tile: boolean, covered: boolean }} Spot */
/** @typedef {ReturnType<typeof measure>} Geometry */

export const FACE_DOWN = "??";
const STAND_HEIGHT = 12; // under a pile that stacks up
const ROOMY_CARD = 62;
// The least height, and width, in which a rank and suit can still be read.
const READABLE_STEP = 12;
const READABLE_TILE = 21;

/** @param {Layout[]} layouts @param {number} width @param {number} height
 * @param {boolean} largePrint */
export function measure(layouts, width, height, largePrint) {
  const fits = layouts.map((layout) => ({
    layout,
    card: Math.floor(Math.min(width / layout.width, height / layout.height, layout.max_card)),
  }));
  const { layout, card } =
    fits.find((fit) => fit.card >= fit.layout.min_card) ??
    fits.reduce((best, fit) => (fit.card > best.card ? fit : best));
  const stretch = Math.min(layout.max_stretch, (width / card - 1) / (layout.width - 1));
  const spare = Math.min(layout.max_spare, height / card - layout.height);
  const left = (width - card * (1 + (layout.width - 1) * stretch)) / 2;
  const top = (height - card * (layout.height + spare)) / 2;
  const roomy = card >= ROOMY_CARD && !largePrint;
  const strip = card * (roomy ? 0.29 : largePrint ? 0.54 : 0.46);
  return {
    width: card,
    height: Math.round(card * layout.card_height),
    pitch: card * layout.pitch * stretch,
    roomy,
    strip,
    // On a small card a finger needs more to aim at than the eye needs to read.
    step: roomy ? strip * 1.1 : card * 0.61,
    /** @type {Area[]} */
    areas: layout.places.map((place) => ({
      x: Math.round(left + card * place.x * stretch),
      y: Math.round(top + card * (place.y + place.shift * spare)),
      width: card,
      height: Math.round(card * (place.room + place.grow * spare)),
      tilt: place.tilt,
      shown: place.shown,
      layer: place.layer,
    })),
  };
}

/** Where each card of a pile goes, bottom card first.
 * @param {Geometry} geometry @param {Area} area @param {Pile} pile
 * @param {number} pieces How many the whole game has.
 * @returns {Spot[]} */
export function spread(geometry, area, { cards, stacks_up }, pieces) {
  if (stacks_up) return stackUp(area, cards, pieces);
  const { width, height } = geometry;
  const room = area.height - height;
  const plain = { x: area.x, y: area.y, width, height, tilt: area.tilt, squeeze: 1, tile: false };
  if (room <= 1) {
    const firstShown = Math.max(0, cards.length - area.shown);
    return cards.map((_, depth) => ({
      ...plain,
      x: area.x + (Math.max(0, depth - firstShown) * width) / Math.max(1, area.shown - 1),
      squeeze: depth >= firstShown && depth < cards.length - 1 && !geometry.roomy ? 0.62 : 1,
      covered: depth < firstShown - 1,
    }));
  }
  // Face-down cards have nothing to read, so they give way first.
  const hidden = cards.filter(({ face }) => face === FACE_DOWN).length;
  const left = room - (cards.length - hidden - 1) * geometry.strip;
  const sliver = Math.max(2, Math.min(width * 0.16, left / Math.max(1, hidden)));
  const rest = { ...area, y: area.y + hidden * sliver, height: area.height - hidden * sliver };
  const backs = cards
    .slice(0, hidden)
    .map((_, depth) => ({ ...plain, y: area.y + depth * sliver, covered: false }));
  return [...backs, ...fan(geometry, rest, cards.length - hidden)];
}

/** Each piece lies edge on, above the last. There is room for all of the game's.
 * @param {Area} area @param {Pile["cards"]} cards @param {number} pieces
 * @returns {Spot[]} */
function stackUp(area, cards, pieces) {
  const height = Math.floor(
    Math.min(area.height / (pieces + 1.5), Math.max(36, area.width * 0.17)),
  );
  return cards.map(({ piece }, depth) => {
    const width = Math.round(area.width * (piece?.width ?? 1));
    const [x, y] = [area.x + (area.width - width) / 2, area.y + area.height - STAND_HEIGHT];
    const spot = { x, y: y - height * (depth + 1), width, height };
    return { ...spot, tilt: 0, squeeze: 1, tile: true, covered: false };
  });
}

/** A fan tightens as it grows, and when it
 * can tighten no more, its deepest cards become tiles, several to a row.
 * @param {Geometry} geometry @param {Area} area @param {number} count
 * @returns {Spot[]} */
function fan(geometry, area, count) {
  const { width, height } = geometry;
  const room = area.height - height;
  const buried = count - 1;
  const across = Math.max(2, Math.min(5, Math.floor((geometry.pitch - 2) / READABLE_TILE)));
  const rowsWith = (/** @type {number} */ tiles) => Math.ceil(tiles / across) + buried - tiles;
  let tiles = 0;
  while (tiles < buried && rowsWith(tiles) * READABLE_STEP > room) {
    tiles = Math.min(buried, tiles + across);
  }
  const step = Math.min(geometry.step, room / Math.max(1, rowsWith(tiles)));
  const tileWidth = Math.max(
    width / across,
    Math.min(READABLE_TILE + 4, (geometry.pitch - 2) / across),
  );
  const tilesLeft = area.x + (width - tileWidth * across) / 2;
  // A tilted pile leans about its middle.
  const lean = (/** @type {number} */ down) =>
    Math.tan((area.tilt * Math.PI) / 180) * (room / 2 - down);

  return Array.from({ length: count }, (_, depth) => {
    const tile = depth < tiles;
    const down = step * (tile ? Math.floor(depth / across) : rowsWith(tiles) - (buried - depth));
    const squeezed = !tile && depth < buried;
    return {
      x: tile ? tilesLeft + tileWidth * (depth % across) : area.x + (tiles ? 0 : lean(down)),
      y: area.y + down,
      width: tile ? tileWidth : width,
      height: tile ? step : height,
      tilt: tiles ? 0 : area.tilt,
      squeeze: squeezed ? Math.min(1, step / geometry.strip) : 1,
      tile,
      covered: false,
    };
  });
}

/** The area two boxes share; when they are apart, minus the distance between them.
 * @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  if (across > 0 && down > 0) return across * down;
  return -Math.hypot(Math.min(across, 0), Math.min(down, 0));
}
