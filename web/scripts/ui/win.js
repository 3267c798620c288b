// The win dialog.

import { celebrate } from "../board/celebration.js";
import { byId, setText } from "../dom.js";
/** @import { Board } from "../board/board.js" */
/** @import { Reply, Send } from "../types" */
import { openDialog } from "./dialogs.js";
import { figure } from "./figures.js";

/** @param {Board} board @param {Reply} reply */
export async function showWin(board, { view, heading = "", figures = [], bests = [], clean }) {
  await Promise.all([...board.sprites.values()].map((card) => card.landed));
  // The player need not wait for the cards, and may already have undone or dealt again.
  if (board.view?.dealing !== view.dealing || board.view.moves !== view.moves) return;
  const drawn = figures.map(({ label, value, note }) => figure(label, value, note));
  setText(byId("win-title"), heading);
  byId("win-figures").replaceChildren(...drawn);
  byId("win-clean").hidden = !clean;
  setText(byId("win-bests"), bests.join(" · "));
  setText(byId("win-shared"), "");
  celebrate(board);
  if (!document.querySelector("dialog[open]")) openDialog("win");
}

/** @param {string} text */
export function drawEncore(text) {
  byId("encore").hidden = !text;
  setText(byId("encore-text"), text);
}

/** @param {Send} send */
export function listenToWin(send) {
  byId("next-deal").addEventListener("click", () => send({ type: "new_game" }));
}
