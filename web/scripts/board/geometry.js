// Turns a layout in card widths into pixels, so that the board fills the space it is given.

/** @import { Box, Layout, Place } from "../types" */
/** @typedef {Box & Pick<Place, "tilt" | "shown" | "layer" | "size" | "caption">} Area
 * The room that a pile may fill. */
/** @typedef {ReturnType<typeof measure>} Geometry */

const ROOMY_CARD = 62;
// A narrow screen limits a card's width but not its height, so there cards grow a little taller.
const TALLEST = 1.14;
const TALL_BOARD = 1.4;
// An upright layout is worth cards this much smaller, but no more.
const UPRIGHT_PRICE = 0.8;

/** @param {Layout[]} layouts @param {number} width @param {number} height
 * @param {boolean} upright */
function choose(layouts, width, height, upright) {
  const fits = layouts.map((layout) => ({
    layout,
    card: Math.floor(Math.min(width / layout.width, height / layout.height, layout.max_card)),
  }));
  const others = fits.filter(({ layout }) => !layout.upright);
  const best =
    others.find((fit) => fit.card >= fit.layout.min_card) ??
    others.reduce((best, fit) => (fit.card > best.card ? fit : best));
  const forUpright = upright && fits.find(({ layout }) => layout.upright);
  return forUpright && forUpright.card >= best.card * UPRIGHT_PRICE ? forUpright : best;
}

/** A `roomy` card has room for pips, and `strip` is the height of its rank and suit.
 * @param {number} width @param {boolean} largeRanks */
export function cardOfWidth(width, largeRanks) {
  const [usual, large] = width < ROOMY_CARD ? [0.46, 0.55] : [0.29, 0.52];
  const strip = width * (largeRanks ? large : usual);
  return { width, strip, roomy: width >= ROOMY_CARD && !largeRanks };
}

/** @param {Layout[]} layouts @param {number} width @param {number} height
 * @param {boolean} largeRanks */
export function measure(layouts, width, height, largeRanks) {
  const upright = innerHeight > innerWidth;
  const { layout, card } = choose(layouts, width, height, upright);
  const taller = Math.min(TALLEST, height / width / TALL_BOARD, height / card / layout.height);
  const down = card * Math.max(1, taller);
  // The outer piles keep half a gap from the edges, for the tiles of a crowded one.
  const fill = width / card / (layout.width - 1 + layout.pitch);
  const stretch = Math.max(1, Math.min(layout.max_stretch, fill));
  const spare = Math.min(layout.max_spare, height / down - layout.height);
  const left = (width - card * (1 + (layout.width - 1) * stretch)) / 2;
  const top = (height - down * (layout.height + spare)) / 2;
  const { strip, roomy } = cardOfWidth(card, largeRanks);
  // On a small card a finger needs more to aim at than the eye needs to read.
  const step = card < ROOMY_CARD ? card * 0.61 : strip * 1.1;
  return {
    width: card,
    height: Math.round(down * layout.card_height),
    pitch: card * layout.pitch * stretch,
    roomy,
    strip,
    /** How far apart a fan's cards lie when there is room, face up and face down. */
    step: upright ? down * (roomy ? 0.6 : 1.05) : step,
    backStep: upright ? down * (roomy ? 0.45 : 0.8) : card * 0.16,
    /** @type {Area[]} */
    areas: layout.places.map(({ tilt, shown, layer, size, caption, ...place }) => ({
      x: Math.round(left + card * place.x * stretch),
      y: Math.round(top + down * (place.y + place.shift * spare)),
      width: card * place.width,
      height: Math.round(down * (place.room + place.grow * spare)),
      ...{ tilt, shown, layer, size, caption },
    })),
  };
}

/** The area two boxes share; when they are apart, minus the distance between them.
 * @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  if (across > 0 && down > 0) return across * down;
  return -Math.hypot(Math.min(across, 0), Math.min(down, 0));
}
