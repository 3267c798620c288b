// Letting the player choose a file, whose bytes go to Python as they are.

import { byId } from "../../dom.js";
import { _ } from "../../messages.js";

/** @param {Blob} blob @returns {Promise<string>} */
export function inBase64(blob) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
    reader.onerror = fail;
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {string} buttonId
 * @param {string} inputId A hidden file input.
 * @param {number} mostBytes
 * @param {(message: string) => void} failed
 * @param {(base64: string) => void} chosen
 */
export function onFileChosen(buttonId, inputId, mostBytes, failed, chosen) {
  const input = /** @type {HTMLInputElement} */ (byId(inputId));
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const unread = () => failed(_("That file could not be read. Nothing has changed."));
    inBase64(file.slice(0, mostBytes)).then(chosen, unread);
    // So that choosing the same file again is a change too.
    input.value = "";
  });
}
