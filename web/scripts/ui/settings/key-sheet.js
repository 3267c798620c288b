// The list of keys, for the game on the table.

import { byId, element } from "../../dom.js";
/** @import { Board } from "../../board/board.js" */
/** @import { View } from "../../types" */
import { _ } from "../../messages.js";
import { onOpening } from "../shared/sheets.js";
import { pageKeys } from "../table/page-keys.js";

/** @param {View} view @returns {[string[], string][]} */
function keysOf({ jumps, shortcuts, controls }) {
  /** @type {[string[], string][]} */
  const rows = [
    [["←", "→", "↑", "↓", "tab"], _("Move around the table")],
    [["enter", "space"], _("Play, pick up or put down")],
    [["shift+enter"], _("Pick up, to choose its place")],
    [["escape"], _("Put back")],
  ];
  for (const { key, help } of [...jumps, ...shortcuts]) rows.push([[key], help]);
  const isFree = (/** @type {string} */ key) => !controls.some(({ keys }) => keys.includes(key));
  for (const { keys, label } of controls) rows.push([keys.slice(0, 2), label]);
  for (const { keys, label } of pageKeys()) rows.push([keys.filter(isFree), label]);
  return rows.filter(([keys]) => keys.length);
}

/** @param {string} combination Such as "u" or "ctrl+z". */
function keycap(combination) {
  // Translators: the names of keys.
  const [tab, enter, space, escapeKey] = [_("Tab"), _("Enter"), _("Space"), _("Escape")];
  /** @type {Record<string, string>} */
  const names = { tab, enter, space, escape: escapeKey, ctrl: _("Ctrl"), shift: _("Shift") };
  names["right-click"] = _("Right click");
  const keys = combination.split("+").map((key) => names[key] ?? key.toUpperCase());
  return element("kbd", {}, keys.join("+"));
}

/** @param {Board} board */
export function listenToKeySheet(board) {
  onOpening("keys", () => {
    const rows = (board.view ? keysOf(board.view) : []).flatMap(([keys, help]) => [
      element("dt", {}, ...keys.map(keycap)),
      element("dd", {}, help),
    ]);
    byId("key-list").replaceChildren(...rows);
  });
}
