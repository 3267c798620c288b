// Any press ends a long motion, with its sounds, and then does what it would have done.

/** @import { Board } from "../../board/board.js" */
import { byId } from "../../dom.js";
import { hush } from "../../sound/speaker.js";
import { skipWin } from "../endings/win.js";

/** The second half of a double tap is stopped before it reaches the document.
 * @param {Board} board */
export function listenToSkipping(board) {
  function skip() {
    skipWin();
    if (board.skip()) hush();
  }
  // The panel of a win would rise under the finger and take its click, so that waits for it.
  let awaitsClick = false;
  function pressed() {
    awaitsClick = !byId("skip").hidden;
    if (!awaitsClick) skip();
  }
  document.addEventListener("pointerdown", pressed, true);
  document.addEventListener("click", () => awaitsClick && skip(), true);
  document.addEventListener("keydown", skip, true);
}
