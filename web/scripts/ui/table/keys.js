// What each key does. The view names the keys that belong to the game.

/** @import { Board } from "../../board/board.js" */
/** @import { Cursor } from "../../board/handling/cursor.js" */
/** @import { Hand } from "../../board/handling/hand.js" */
/** @import { Table } from "../../engine/table.js" */
/** @import { Pointers } from "../../input/pointers.js" */
import { ARROWS } from "../../board/handling/cursor.js";
import { closest } from "../../dom.js";
import { keyNames } from "../../input/key-names.js";
import { openSheet } from "../shared/sheets.js";
import { pageKeys } from "./page-keys.js";

/**
 * @param {{ board: Board, hand: Hand, cursor: Cursor, table: Table, pointers: Pointers }} parts
 */
export function listenToKeys({ board, hand, cursor, table, pointers }) {
  /** @param {string} key @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function onTheBoard(key, event) {
    if (Object.hasOwn(ARROWS, key)) return () => cursor.move(ARROWS[key]);
    if (key === "escape") return () => hand.putBack();
    // The browser's own Tab would overtake the keys that are waiting for a move to be drawn.
    if ((key === "tab" || key === "shift+tab") && table.isHoldingBack && cursor.target) {
      return () => cursor.step(event.shiftKey ? -1 : 1);
    }
    const control = closest(event, "a, button");
    const isForControl = control && control !== pointers.clicked && !cursor.target;
    if (["enter", " ", "shift+enter"].includes(key) && !isForControl) {
      return () => {
        const target = cursor.summon();
        if (target) hand.use(target, key === "shift+enter" ? "choose" : "press");
      };
    }
    if (board.piles.some((pile) => pile.key && pile.key === key))
      return () => cursor.jumpByKey(key);
    if (board.view?.shortcuts.some((shortcut) => shortcut.key === key)) {
      return () => {
        const card = hand.card ?? cursor.summon()?.card;
        if (card !== undefined) table.send({ type: "shortcut", card, key });
      };
    }
  }

  /** @param {string} key @param {KeyboardEvent} event @returns {boolean} Whether it is ours. */
  function take(key, event) {
    const control = board.view?.controls.find(({ keys }) => keys.includes(key));
    const boardAction = onTheBoard(key, event);
    const ofPage = pageKeys().find(({ keys }) => keys.includes(key));
    if (!control && !boardAction && !ofPage) return false;
    // Escape also leaves full screen, and that is the browser's to do.
    if (key !== "escape") event.preventDefault();
    if (event.repeat && !(Object.hasOwn(ARROWS, key) || control?.repeats)) return true;
    const request = control?.request;
    if (control?.opens) openSheet(control.opens);
    // "The card under the cursor" is only known once the moves before it have been drawn.
    else if (request) table.afterMoves(() => table.send(request), request);
    else if (boardAction) table.afterMoves(boardAction);
    else ofPage?.use();
    return true;
  }

  addEventListener("keydown", (event) => {
    const typing = event.isComposing || closest(event, "input:not([type=range]), textarea, select");
    if (typing || document.querySelector("dialog[open]")) return;
    keyNames(event).some((key) => take(key, event));
  });

  // Some browsers click a button when Space comes up, even though its going down was handled.
  board.root.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}
