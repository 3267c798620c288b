// Copying the position or the game as text, which Python writes when the sheet opens.

/** @import { Send, Texts } from "../../types" */
import { byId, say } from "../../dom.js";
import { _ } from "../../messages.js";
import { onOpening } from "../shared/sheets.js";

/** @param {HTMLTextAreaElement} field @returns {Promise<string>} What to tell the player. */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return _("Copied.");
  } catch {
    field.select();
    return _("The browser would not copy it. It is selected, so that you can.");
  }
}

/** @param {Send} send */
export function listenToCopy(send) {
  const tell = (/** @type {string} */ text) => say("copy-outcome", text);
  const parts = [...byId("copy").querySelectorAll("section")].map((section) => {
    const field = /** @type {HTMLTextAreaElement} */ (section.querySelector("textarea"));
    section.querySelector("button")?.addEventListener("click", async () => tell(await copy(field)));
    return { section, field, name: /** @type {keyof Texts} */ (section.dataset.copies) };
  });

  onOpening("copy", async () => {
    for (const { section } of parts) section.hidden = true;
    const { texts } = await send({ type: "write_text" });
    for (const { section, field, name } of parts) {
      field.value = texts?.[name] ?? "";
      section.hidden = !field.value;
    }
  });
}
