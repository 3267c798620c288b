// What the player sees while Python starts, and if it cannot.

import { all, byId, say } from "../../dom.js";
import { percentage } from "../../formats.js";
import { _ } from "../../messages.js";
import { closeSheets } from "../shared/sheets.js";

/** @param {"loading" | "ready" | "failed"} state */
export function showState(state, cause = "", retry = () => {}) {
  document.documentElement.dataset.state = state;
  say("failure-cause", cause);
  byId("failure").hidden = state !== "failed";
  byId("splash").hidden = state !== "loading" || byId("board").hasChildNodes();
  byId("loading").hidden = byId("splash").hidden;
  if (state === "failed") closeSheets();
  byId("retry").onclick = retry;
  window.ononline = state === "failed" ? retry : null;
}

/** A newcomer's table is here, though Python is not. */
export function showTable() {
  byId("splash").hidden = true;
}

/** @param {number} loaded @param {number} total Both in bytes on the line. */
export function showProgress(loaded, total) {
  for (const bar of all("[data-loading]")) bar.setAttribute("value", String(loaded / total));
  if (loaded < total) byId("loading").hidden = false;
  const percent = percentage(Math.floor((100 * loaded) / total));
  const text = loaded < total ? _("Loading the game: {percent}", { percent }) : _("Shuffling…");
  say("loading-text", text);
}
