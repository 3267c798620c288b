// Where the cards of one pile lie in the room that it has.

/** @import { Box, Pile } from "../types" */
/** @import { Area, Geometry } from "./geometry.js" */
/**
 * @typedef {object} Pose
 * @property {number} tilt
 * @property {number} [shows] How much of its height can be seen, if that is less than its rank's.
 * @property {number} [across] The share of its width that can be seen, if not all.
 * @property {boolean} [folded] Whether only its edge shows, though it is face up.
 * @property {boolean} [covered] Whether it lies squarely under another.
 * @property {boolean} [overlapped] Whether others in a pattern lie partly over it.
 * @property {number} [rim] For a piece, how high it must be lifted to come free.
 */
/** @typedef {Box & Pose} Spot */
import { FACE_DOWN } from "./faces.js";

const STAND_HEIGHT = 12; // under a pile that stacks up
const SLIVER = 0.12; // of a card's width
// In pixels: the least in which a rank and suit can be read, and the least that shows an edge.
const READABLE = 10;
const EDGE = 3;

/** Bottom card first.
 * @param {Geometry} geometry @param {Area} area @param {Pile} pile
 * @param {number} pieces How many the whole game has.
 * @returns {Spot[]} */
export function spread(geometry, area, pile, pieces) {
  const { cards } = pile;
  if (pile.stacks_up) return stackUp(area, cards, pieces);
  const [width, height] = [geometry.width * area.size, geometry.height * area.size];
  const room = area.height - height;
  const plain = { x: area.x, y: area.y, width, height, tilt: area.tilt };
  const overlapped = pile.covered;
  if (room <= 2 || area.shown > 1)
    return squared(geometry, area, { ...plain, overlapped }, cards.length);
  const steps = columnSteps(geometry, room, pile);
  // A tilted pile leans about its middle.
  const lean = Math.tan((area.tilt * Math.PI) / 180);
  let down = 0;
  return cards.map(({ face }, depth) => {
    const spot = { ...plain, x: area.x + lean * (room / 2 - down), y: area.y + down };
    const step = steps[depth] ?? 0;
    down += step;
    if (!step || face === FACE_DOWN || step >= geometry.strip) return spot;
    return step < READABLE ? { ...spot, folded: true } : { ...spot, shows: step };
  });
}

/** Each card lies on the last, but for the top few of a waste.
 * @param {Geometry} geometry @param {Area} area @param {Spot} plain @param {number} count
 * @returns {Spot[]} */
function squared({ strip }, area, plain, count) {
  const firstShown = Math.max(0, count - area.shown);
  const gaps = Math.max(1, area.shown - 1);
  const [right, down] = [(area.width - plain.width) / gaps, (area.height - plain.height) / gaps];
  return Array.from({ length: count }, (_, depth) => {
    const along = Math.max(0, depth - firstShown);
    const isBuried = depth < count - 1;
    const across = isBuried && right > 1 ? right / plain.width : area.across;
    return {
      ...plain,
      x: area.x + along * right,
      y: area.y + along * down,
      shows: isBuried && down > 2 && down < strip ? down : undefined,
      across: across < 1 ? across : undefined,
      covered: depth < firstShown - 1,
    };
  });
}

/** How much shows of each buried card in a column. One that outgrows its room closes up its
 * face-down cards, then its face-up ones, and at the last folds away those that tell the least.
 * @param {Geometry} geometry @param {number} room @param {Pile} pile */
function columnSteps({ width, step: shared, strip }, room, { cards, implied }) {
  const buried = Array.from(cards.slice(1).keys());
  // One that has been dealt on top, and has yet to be turned, lies where it will lie face up.
  const firstUp = cards.findIndex(({ face }) => face !== FACE_DOWN);
  const backs = firstUp < 0 ? buried.length : firstUp;
  const faces = buried.slice(backs);
  const edge = Math.min(EDGE, room / buried.length);
  const forBacks = (room - faces.length * Math.min(shared, strip)) / Math.max(1, backs);
  const sliver = Math.max(edge, Math.min(width * SLIVER, forBacks));
  const left = room - backs * sliver;
  const tooMany = Math.ceil((faces.length * READABLE - left) / (READABLE - edge));
  const folded = [...new Set([...implied, ...faces])].slice(0, Math.max(0, tooMany));
  const step = Math.min(shared, (left - folded.length * edge) / (faces.length - folded.length));
  return buried.map((depth) => (depth < backs ? sliver : folded.includes(depth) ? edge : step));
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
    return { x, y: y - height * (depth + 1), width, height, tilt: 0, rim: area.y - height / 2 };
  });
}
