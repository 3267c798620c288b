// What the player sees while Python starts, and if it cannot.

import { byId, setText } from "../dom.js";

/** @param {"loading" | "ready" | "failed"} state */
export function showState(state, cause = "") {
  document.documentElement.dataset.state = state;
  setText(byId("failure-cause"), cause);
  byId("failure").hidden = state !== "failed";
  if (state !== "loading") byId("splash").hidden = true;
}

/** @param {number} loaded @param {number} total Both in bytes. */
export function showProgress(loaded, total) {
  /** @type {HTMLProgressElement} */ (byId("progress")).value = loaded / total;
  const percent = Math.floor((100 * loaded) / total);
  const text = loaded < total ? `Fetching the game, just this once: ${percent}%` : "Shuffling…";
  setText(byId("loading-text"), text);
}
