// The last view, kept so that a returning player sees their board before Python is up.

/** @import { Saving, View } from "../types" */
import { afterPaint } from "../dom.js";
import { jot, recall } from "./storage.js";

// Another release's views may have another shape.
const RELEASE = import.meta.url;

/** @type {View | undefined} */
let unwritten;
let shortOfRoom = false;

function writeView() {
  if (!unwritten) return;
  jot("in-progress", unwritten.in_progress); // for the guides, which have no Python to ask
  if (!shortOfRoom) jot("view", { release: RELEASE, view: unwritten });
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
  else if (shortOfRoom) jot("view", null);
}

/** There is no time for a word with Python when a page closes, so the clock is jotted here.
 * @param {{ run: string, ms: number }} reading */
export function keepClock(reading) {
  if (reading.run) jot("clock", reading);
}

/** @returns {{ run: string, ms: number }} */
export function lastClock() {
  const { run, ms } = recall("clock") ?? {};
  return typeof run === "string" && Number.isSafeInteger(ms) ? { run, ms } : { run: "", ms: 0 };
}

/** The last view, if it is what this address asks for. @returns {View | undefined} */
export function lastView() {
  const { release, view } = recall("view") ?? {};
  if (release !== RELEASE || !view?.answers?.includes(location.search + location.hash)) return;
  const { run, ms } = lastClock();
  if (run === view.run && view.clock.runs) view.clock.ms = Math.max(view.clock.ms, ms);
  return view;
}
