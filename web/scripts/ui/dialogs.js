// Opening and closing dialogs. The browser itself traps the focus and gives it back.

import { byId, closest } from "../dom.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Dialogs fill themselves in on the "opening" event. @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
}

export function listenToDialogs() {
  // A press that began inside, as when selecting text, does not count as one on the backdrop.
  let pressedBackdrop = false;
  addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target instanceof HTMLDialogElement;
  });
  addEventListener("click", (event) => {
    const opens = closest(event, "[data-opens]")?.dataset.opens;
    const backdrop = pressedBackdrop && event.target instanceof HTMLDialogElement;
    if (opens) openDialog(opens);
    else if (backdrop || closest(event, "[data-close]")) {
      /** @type {HTMLDialogElement | null} */ (closest(event, "dialog"))?.close();
    }
  });
}
