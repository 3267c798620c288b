// Turns a layout in card widths into pixels, so that the board fills the space it is given.

/** @import { Box, Layout, Place } from "../types" */
/** @typedef {Place & Box} Area
 * The room that a pile may fill. */
/** @typedef {ReturnType<typeof measure>} Geometry */
import { hasMouse } from "../input/mouse.js";

const ROOMY_CARD = 62;
// How much a card's height may differ from the usual, to suit the room.
const SHORTEST = 0.85;
const TALLEST = 1.14;
// A layout that is preferred is worth cards this much smaller, but no more.
const PRICE = 0.8;
// Cards are sized by the window, and not by what the text around the board leaves of it. So neither
// large print nor zoom, which enlarge that text, make them smaller.
const SHARE_OF_WINDOW = { any: 0.8, upright: 0.8, sideways: 0.86 };

/** @returns {Layout["screen"]} */
function kindOfScreen() {
  if (innerHeight > innerWidth) return "upright";
  // A laptop that is zoomed in may be as short as a phone.
  return innerHeight <= (hasMouse() ? 400 : 500) ? "sideways" : "any";
}

/** @param {Layout[]} layouts @param {Layout["screen"]} screen @param {number} width
 * @param {number} height */
function choose(layouts, screen, width, height) {
  const usual = innerHeight * SHARE_OF_WINDOW[screen];
  const fits = [screen, "any"]
    .flatMap((kind) => layouts.filter((layout) => layout.screen === kind))
    .map((layout) => {
      const least = layout.height - layout.give;
      const wanted = screen === "upright" ? least : layout.height;
      return { layout, least, card: Math.min(width / layout.width, usual / wanted) };
    });
  const largest = Math.max(...fits.map(({ card }) => card));
  const { layout, least, card } = fits.find((fit) => fit.card >= largest * PRICE) ?? fits[0];
  const pixels = Math.min(card, height / least / SHORTEST) * devicePixelRatio;
  return { layout, card: Math.floor(pixels) / devicePixelRatio };
}

/** A card's face. Its rank and suit fill the `strip`, and nothing else is drawn above the `body`.
 * So a card that shows no more than that is never cut through a pip. A `roomy` one has pips.
 * @param {number} width @param {number} height @param {boolean} largeRanks
 * @param {number} [row] How much of it shows, if it lies in a pattern. */
export function cardOfSize(width, height, largeRanks, row) {
  const isSmall = width < ROOMY_CARD;
  const roomy = !isSmall && !largeRanks && !row;
  const [usual, large] = isSmall ? [0.5, 0.68] : [roomy ? 0.3 : 0.42, 0.56];
  const strip = Math.min(width * (largeRanks ? large : usual), row ?? height * 0.56);
  const body = Math.max(strip, Math.min(width * 0.8, height - width * (roomy ? 1.06 : 0.78)));
  return { width, height, strip, body: row ?? body, roomy };
}

/** @param {Layout[]} layouts @param {number} width @param {number} height
 * @param {boolean} largeRanks */
export function measure(layouts, width, height, largeRanks) {
  const screen = kindOfScreen();
  const { layout, card } = choose(layouts, screen, width, height);
  // A narrow screen limits a card's width but not its height, so there cards grow a little taller.
  const taller = screen === "upright" ? Math.min(TALLEST, height / card / layout.height) : 1;
  const isScarce = largeRanks && height / card < layout.height + 1;
  const tall = isScarce && layout.in_large_print < 1 ? layout.in_large_print : Math.max(1, taller);
  const down = Math.min(card * tall, height / (layout.height - layout.give));
  const spare = Math.min(layout.max_spare, height / down - layout.height);
  // Piles spread apart about their middles, as far as the outermost can.
  const middles = layout.places.map((place) => place.x + (place.width - layout.width) / 2);
  const reaches = layout.places.map((place, n) => {
    const lean = place.room * Math.sin((Math.abs(place.tilt) * Math.PI) / 180);
    return (width / card - place.width - lean) / 2 / Math.abs(middles[n]);
  });
  const stretch = Math.max(1, Math.min(layout.max_stretch, ...reaches));
  const top = (height - down * (layout.height + spare)) / 2;
  /** @type {Area[]} */
  const areas = layout.places.map((place, n) => ({
    ...place,
    x: Math.round(width / 2 + card * (middles[n] * stretch - place.width / 2)),
    y: Math.round(top + down * (place.y + place.shift * spare)),
    width: card * place.width,
    height: Math.round(down * (place.room + place.grow * spare)),
  }));
  const { rows } = layout;
  const row = rows ? down * (rows.step + rows.opening * spare) : undefined;
  const face = cardOfSize(card, Math.round(down * layout.card_height), largeRanks, row);
  const room = Math.max(...areas.map((area) => area.height)) - face.height;
  /** How far apart the face-up cards of every column lie, until it is long. */
  const step = Math.min(face.body, room / (layout.column - 1));
  /** The middle of the table's near edge, as a card's place. */
  const foot = { x: (width - card) / 2, y: height - face.height, width: card, height: face.height };
  return { ...face, step, foot, areas };
}

/** The area two boxes share; when they are apart, minus the distance between them.
 * @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  if (across > 0 && down > 0) return across * down;
  return -Math.hypot(Math.min(across, 0), Math.min(down, 0));
}
