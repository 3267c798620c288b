// Letting the player choose a file, whose bytes go to Python as they are.

import { byId } from "../dom.js";
import { _ } from "../messages.js";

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
    const reader = new FileReader();
    reader.onload = () => chosen(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => failed(_("That file could not be read. Nothing has changed."));
    reader.readAsDataURL(file.slice(0, mostBytes));
    // So that choosing the same file again is a change too.
    input.value = "";
  });
}
