// Pause: a sheet that covers the cards. The clock stops under it, as under any other.

import { byId, setText } from "../dom.js";
import { recall, rememberInTab } from "../engine/page-storage.js";
import { keyNames } from "../input/key-names.js";
import { openDialog } from "./dialogs.js";

export function listenToPause() {
  const sheet = /** @type {HTMLDialogElement} */ (byId("pause"));
  sheet.addEventListener("opening", () => {
    setText(byId("paused-at"), document.querySelector('[data-stat="time"]')?.textContent ?? "");
    rememberInTab("paused", true);
  });
  sheet.addEventListener("close", () => rememberInTab("paused", null));
  sheet.addEventListener("keydown", (event) => {
    if (!keyNames(event).includes("p") || event.repeat) return;
    event.stopPropagation();
    sheet.close();
  });
  // A phone may load a page again that was left for long.
  if (recall("paused")) openDialog("pause");
}
