// What the page tells the player outside the status line.

import { byId, element, symbol } from "../../dom.js";
/** @import { Saving } from "../../types" */
import { _ } from "../../messages.js";
import { openSheet } from "../shared/sheets.js";

/** For screen readers. A new node each time, so that the same words are spoken again.
 * @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(element("span", {}, text));
}

/** A note that stays until it is dismissed.
 * @param {string} text @param {{ label: string, use: () => void }} [action] */
export function note(text, action) {
  const notes = byId("notes");
  const shown = [...notes.children].find((other) => other.firstChild?.textContent === text);
  shown?.remove();
  const made = element("div", { class: "note" }, element("p", {}, text));
  if (action) {
    const button = element("button", { type: "button", class: "secondary" }, action.label);
    button.onclick = action.use;
    made.append(button);
  }
  const attributes = { type: "button", class: "round", "aria-label": _("Dismiss") };
  const dismiss = element("button", attributes, symbol("icon-x", "icon"));
  dismiss.onclick = () => made.remove();
  made.append(dismiss);
  notes.append(made);
  return made;
}

/** @type {Element | undefined} */
let storageWarning;

/** Warns once when saving stops, and takes the warning away if it starts again.
 * @param {Saving} saving */
export function showSaving(saving) {
  if (saving === "stored") {
    storageWarning?.remove();
    storageWarning = undefined;
  } else storageWarning ??= saving === "full" ? warnOfFull() : warnOfBlocked();
}

function warnOfFull() {
  const freeSpace = { label: _("Free space"), use: () => openSheet("games") };
  return note(_("Your game is not being saved: storage is full."), freeSpace);
}

function warnOfBlocked() {
  return note(
    _(
      "Your game is not being saved: this browser's storage is blocked. You can play on, and Export in Settings saves it to a file.",
    ),
  );
}
