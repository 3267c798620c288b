// The last view, kept so that a returning player sees their board before Python is up.

/** @import { ClockReading, Saving, View } from "../types" */
import { afterPaint } from "../dom.js";
import { recall, remember, rememberInTab } from "./page-storage.js";

// Another release's views may have another shape, and a view's words are in one language.
const RELEASE = `${import.meta.url} ${document.documentElement.lang}`;

/** @type {View | undefined} */
let unwritten;
let shortOfRoom = false;

function writeView() {
  if (!unwritten) return;
  remember("in-progress", unwritten.in_progress); // for the guides, which have no Python to ask
  (shortOfRoom ? rememberInTab : remember)("view", { release: RELEASE, view: unwritten });
  unwritten = undefined;
}

addEventListener("pagehide", writeView);

/** Only a picture of the game, so unlike the save it can wait for the move to be painted.
 * @param {View} view */
export function keepView(view) {
  unwritten = view;
  afterPaint(writeView);
}

/** Once storage has been full, the room that a player frees is for their moves.
 * @param {Saving} saving */
export function leaveRoom(saving) {
  if (saving === "full") shortOfRoom = true;
  else if (shortOfRoom) remember("view", null);
}

/** There is no time for a word with Python when a page closes, so the clock is stored here.
 * @param {ClockReading} reading */
export function keepClock(reading) {
  if (reading.dealing) remember("clock", reading);
}

/** @returns {ClockReading} */
export function lastClock() {
  const { dealing, ms } = recall("clock") ?? {};
  const sound = typeof dealing === "string" && Number.isSafeInteger(ms);
  return sound ? { dealing, ms } : { dealing: "", ms: 0 };
}

/** The last view, if it is what this address asks for. @returns {View | undefined} */
export function lastView() {
  const { release, view } = recall("view") ?? {};
  if (release !== RELEASE || !view?.answers?.includes(location.search + location.hash)) return;
  const { dealing, ms } = lastClock();
  if (dealing === view.dealing && view.clock.ticking) view.clock.ms = Math.max(view.clock.ms, ms);
  // A refusal was about a card that is no longer in the player's hand.
  return view.refusing ? { ...view, refusing: false, status: "" } : view;
}
