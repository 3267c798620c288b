// Plays sounds, but only after a gesture, and beside the player's own music.

/** @typedef {{ voice: keyof typeof VOICES, ms: number, nth?: number }} Cued */
import { isWebKit } from "../platform.js";
import { sound, VOICES } from "./voices.js";

const TICK_MS = 8;
// A running audio context keeps the device awake even in silence.
const REST_AFTER_MS = 3000;

/** @type {AudioContext | undefined} */
let audio;
/** All that is playing or to come goes through this. @type {GainNode | undefined} */
let output;
let rest = 0;

/** @param {number} [busyMs] How long it is until the last sound starts. */
function wake(busyMs = 0) {
  if (!window.AudioContext) return;
  // So that it mixes with the player's music, and obeys the silent switch.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend().catch(() => {}), busyMs + REST_AFTER_MS);
  return audio;
}

/** WebKit starts audio only during a gesture, and a sound comes after Python's answer to one.
 * @param {() => boolean} isOn */
export function listenToSound(isOn) {
  // WebKit would keep it for as long as it keeps the page.
  addEventListener("pagehide", () => {
    audio?.close().catch(() => {});
    audio = output = undefined;
  });
  if (!isWebKit()) return;
  for (const gesture of ["touchend", "mouseup", "keydown"]) {
    addEventListener(gesture, () => isOn() && wake(), true);
  }
}

// Sounds that cannot play now would all play together later.
const isTooSoon = () => navigator.userActivation?.hasBeenActive === false;

/** @param {Cued[]} score */
export function play(score) {
  if (!score.length || isTooSoon() || audio?.state === "interrupted") return;
  const context = wake(score[score.length - 1].ms);
  if (!context) return;
  output ??= new GainNode(context);
  output.connect(context.destination);
  const now = context.currentTime;
  for (const { voice, ms, nth = 0 } of score) sound(output, VOICES[voice](nth), now + ms / 1000);
}

/** Stops what is playing, and what was to follow. */
export function hush() {
  // Sounds that were disconnected would never end, and so never be freed.
  if (output) output.gain.value = 0;
  output = undefined;
}

/** For the phones that can. */
export function tick() {
  if (!isTooSoon()) navigator.vibrate?.(TICK_MS);
}
