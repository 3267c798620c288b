// What the page tells the player outside the status line.

/** @import { Saving } from "../types" */
import { byId, element, sprite } from "../dom.js";
import { openDialog } from "./dialogs.js";

const BLOCKED =
  "Your game is not being saved: this browser's storage is blocked. " +
  "You can play on, and Back up in the menu saves it to a file.";
const FULL = "Your game is not being saved: storage is full.";
const FREE_SPACE = { label: "Free space", use: () => openDialog("my-games") };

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
    const button = element("button", { type: "button", class: "primary" }, action.label);
    button.onclick = action.use;
    made.append(button);
  }
  const attributes = { type: "button", class: "close", "aria-label": "Dismiss" };
  const dismiss = element("button", attributes, sprite("icon-x", "icon"));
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
  } else storageWarning ??= saving === "full" ? note(FULL, FREE_SPACE) : note(BLOCKED);
}
