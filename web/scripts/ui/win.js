// The win dialog.

import { celebrate } from "../board/celebration.js";
import { byId, setText } from "../dom.js";
/** @import { Board } from "../board/board.js" */
/** @import { Send, View } from "../types" */
import { _ } from "../messages.js";
import { formatTime } from "./clock.js";
import { openDialog } from "./dialogs.js";
import { figureList } from "./statistics.js";

/** @param {Board} board @param {View} view @param {string[]} bests */
export async function showWin(board, view, bests) {
  await Promise.all([...board.sprites.values()].map((card) => card.landed));
  // The player need not wait for the cards, and may already have undone or dealt again.
  if (board.view?.dealing !== view.dealing || board.view.moves !== view.moves) return;
  const figures = figureList([
    [_("Time"), formatTime(view.clock.ms)],
    [_("Moves"), view.moves],
  ]);
  byId("win-figures").replaceChildren(...figures);
  setText(byId("win-bests"), bests.join(" · "));
  setText(byId("win-shared"), "");
  celebrate(board);
  if (!document.querySelector("dialog[open]")) openDialog("win");
}

/** @param {Send} send */
export function listenToWin(send) {
  byId("next-deal").addEventListener("click", () => send({ type: "new_game" }));
}
