// Pause: a sheet that covers the cards. The clock stops under it, as under any other.

import { all, say } from "../../dom.js";
import { recall, rememberInTab } from "../../engine/page-storage.js";
import { keyNames } from "../../input/key-names.js";
import { onOpening, openSheet, sheetOf } from "../shared/sheets.js";

export function listenToPause() {
  const sheet = sheetOf("pause");
  onOpening("pause", () => {
    say("paused-at", all("#time:not([hidden]) dd")[0]?.textContent ?? "");
    rememberInTab("paused", true);
  });
  sheet.addEventListener("close", () => rememberInTab("paused", null));
  sheet.addEventListener("keydown", (event) => {
    if (!keyNames(event).includes("p") || event.repeat) return;
    event.stopPropagation();
    sheet.close();
  });
  // A phone may load a page again that was left for long.
  if (recall("paused")) openSheet("pause");
}
