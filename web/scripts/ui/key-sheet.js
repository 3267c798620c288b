// The list of keys, for the game on the table.

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../types" */
import { byId, element } from "../dom.js";

/** @param {View} view @returns {[string[], string][]} */
function keysOf({ piles, shortcuts, controls }) {
  const jumps = piles.map(({ key }) => key).filter(Boolean);
  /** @type {[string[], string][]} */
  const rows = [
    [["←", "→", "↑", "↓", "Tab"], "Move between cards"],
    [["Enter", "Space"], "Play, pick up or put down"],
    [["Escape"], "Put back"],
    [jumps.length ? [`${jumps[0]}–${jumps.at(-1)}`] : [], "Jump to a column"],
  ];
  for (const { key, help } of shortcuts) rows.push([[key], help]);
  for (const { keys, label } of controls) rows.push([keys.slice(0, 2), label]);
  rows.push([["f"], "Full screen"], [["?"], "This list"]);
  return rows.filter(([keys]) => keys.length);
}

/** @param {Board} board */
export function listenToKeySheet(board) {
  const keycap = (/** @type {string} */ key) =>
    element(
      "kbd",
      {},
      key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
    );
  byId("keys").addEventListener("opening", () => {
    const rows = (board.view ? keysOf(board.view) : []).flatMap(([keys, help]) => [
      element("dt", {}, ...keys.map(keycap)),
      element("dd", {}, help),
    ]);
    byId("key-list").replaceChildren(...rows);
  });
}
