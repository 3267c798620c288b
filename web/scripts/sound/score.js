// Which sounds go with a motion, and when.

/** @import { Tracks } from "../board/animation/motion.js" */
/** @import { Reply } from "../types" */
/** @import { Cued } from "./speaker.js" */
import { FLIGHT, landings } from "../board/animation/motion.js";

// A card that slows as it lands looks to be down this long before it is.
const EARLY_MS = 110;
// Cards that land closer together than this are heard as one.
const APART_MS = 45;

/** @param {NonNullable<Reply["cue"]>} cue @param {Tracks} tracks @param {number} pace
 * @returns {Cued[]} */
export function scoreOf(cue, tracks, pace) {
  if (cue === "refuse") return [{ voice: "knock", ms: 0 }];
  if (cue === "deal") return [{ voice: "riffle", ms: 0 }];
  /** @type {Cued[]} */
  const score = cue === "slide" || cue === "shuffle" ? [{ voice: "slide", ms: 0 }] : [];
  if (cue === "shuffle") return [...score, { voice: "riffle", ms: FLIGHT.turning * pace }];
  let last = -Infinity;
  let nth = 0;
  for (const landing of landings(tracks)) {
    const ms = Math.max(0, landing.ms - EARLY_MS) * pace;
    if (ms - last < APART_MS) continue;
    last = ms;
    const isHome = landing.home && cue !== "slide";
    score.push(isHome ? { voice: "home", ms, nth: nth++ } : { voice: "snap", ms });
  }
  return score;
}
