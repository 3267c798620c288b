// Lights a hint for as long as Python says.

/** @import { Board } from "../../board/board.js" */
/** @import { Highlight } from "../../types" */
import { all } from "../../dom.js";

let timer = 0;

/** With no hint, puts out the one that is lit. @param {Board} board @param {Highlight} [hint] */
export function lightHint(board, hint) {
  clearTimeout(timer);
  board.mark("hinted", hint?.cards ?? [], hint ? [hint.pile] : []);
  board.mark("wanted", hint?.marked ?? []);
  board.showGhosts(hint?.cards ?? [], hint?.pile);
  for (const button of all("#bar [data-control]")) {
    button.classList.toggle("hinted", button.dataset.control === hint?.move);
  }
  if (hint) timer = setTimeout(() => lightHint(board), hint.seconds * 1000);
}
