// The list of keys, for the game on the table.

import { byId, element } from "../dom.js";
/** @import { Board } from "../board/board.js" */
/** @import { View } from "../types" */
import { _ } from "../messages.js";

/** @param {View} view @returns {[string[], string][]} */
function keysOf({ piles, shortcuts, controls }) {
  const jumps = piles.map(({ key }) => key).filter(Boolean);
  /** @type {[string[], string][]} */
  const rows = [
    [["←", "→", "↑", "↓", "tab"], _("Move between cards")],
    [["enter", "space"], _("Play, pick up or put down")],
    [["escape"], _("Put back")],
    [jumps.length ? [`${jumps[0]}–${jumps.at(-1)}`] : [], _("Jump to a column")],
  ];
  for (const { key, help } of shortcuts) rows.push([[key], help]);
  for (const { keys, label } of controls) rows.push([keys.slice(0, 2), label]);
  rows.push([["f"], _("Full screen")], [["?"], _("This list")]);
  return rows.filter(([keys]) => keys.length);
}

/** @param {string} combination Such as "u" or "ctrl+z". */
function keycap(combination) {
  // Translators: the names of keys.
  const [tab, enter, space, escapeKey] = [_("Tab"), _("Enter"), _("Space"), _("Escape")];
  /** @type {Record<string, string>} */
  const names = { tab, enter, space, escape: escapeKey, ctrl: _("Ctrl"), shift: _("Shift") };
  const keys = combination.split("+").map((key) => names[key] ?? key.toUpperCase());
  return element("kbd", {}, keys.join("+"));
}

/** @param {Board} board */
export function listenToKeySheet(board) {
  byId("keys").addEventListener("opening", () => {
    const rows = (board.view ? keysOf(board.view) : []).flatMap(([keys, help]) => [
      element("dt", {}, ...keys.map(keycap)),
      element("dd", {}, help),
    ]);
    byId("key-list").replaceChildren(...rows);
  });
}
