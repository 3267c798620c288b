// The day's puzzle in Today, and the player's own mistakes when any are due.

import { byId, say, setAttribute } from "../../dom.js";
/** @import { PuzzleOfDay } from "../../types" */
import { _ } from "../../messages.js";
import { showDrawing } from "../shared/drawing.js";
import { asks } from "../shared/requests.js";

/** @param {string} day @param {PuzzleOfDay} [puzzle] Once Python has answered. */
export function drawPuzzle(day, puzzle) {
  asks(byId("puzzle"), { type: "open_puzzle", name: day });
  setAttribute(byId("puzzle"), "data-mark", puzzle?.solved ? "won" : null);
  showDrawing(byId("puzzle-position"), puzzle?.drawing);
  say("puzzle-title", puzzle?.title ?? _("Puzzle"));
  say("puzzle-note", puzzle?.note ?? "");
  if (!puzzle) return;
  say("retry-mistakes", puzzle.mistakes);
  byId("retry-mistakes").hidden = !puzzle.mistakes;
}
