// Copying the position or the game as text, which Python writes when the dialog opens.

/** @import { Send, Texts } from "../types" */
import { byId, setText } from "../dom.js";
import { _ } from "../messages.js";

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
  const tell = (/** @type {string} */ text) => setText(byId("copy-outcome"), text);
  const parts = [...byId("copy").querySelectorAll("section")].map((section) => {
    const field = /** @type {HTMLTextAreaElement} */ (section.querySelector("textarea"));
    section.querySelector("button")?.addEventListener("click", async () => tell(await copy(field)));
    return { section, field, name: /** @type {keyof Texts} */ (section.dataset.copies) };
  });

  byId("copy").addEventListener("opening", async () => {
    tell("");
    for (const { section } of parts) section.hidden = true;
    const { texts } = await send({ type: "write_text" });
    for (const { section, field, name } of parts) {
      field.value = texts?.[name] ?? "";
      section.hidden = !field.value;
    }
  });
}
