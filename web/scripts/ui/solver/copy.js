// Copying the position, the game or the solution as text, which Python writes.

/** @import { Send, WrittenSolution } from "../../types" */
import { byId, say } from "../../dom.js";
import { _ } from "../../messages.js";
import { onOpening, sheetOf } from "../shared/sheets.js";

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

const tell = (/** @type {string} */ text) => say("copy-outcome", text);
const fieldOf = (/** @type {string} */ name) =>
  /** @type {HTMLTextAreaElement} */ (byId(`copy-${name}`).querySelector("textarea"));

/** It comes only when the player has asked, and the solver has answered.
 * @param {WrittenSolution} solution */
export async function showSolution({ text, why_not }) {
  const field = fieldOf("solution");
  field.value = text;
  field.hidden = !text;
  if (sheetOf("copy").open) tell(why_not || (await copy(field)));
}

/** @param {Send} send */
export function listenToCopy(send) {
  const written = /** @type {const} */ (["position", "game"]);
  for (const name of [...written, "solution"]) {
    byId(`copy-${name}`)
      .querySelector("button")
      ?.addEventListener("click", async () => {
        if (fieldOf(name).value) return tell(await copy(fieldOf(name)));
        tell(_("Looking for a solution…"));
        send({ type: "find_solution" });
      });
  }

  onOpening("copy", async () => {
    for (const name of written) byId(`copy-${name}`).hidden = true;
    Object.assign(fieldOf("solution"), { value: "", hidden: true });
    const { texts } = await send({ type: "write_text" });
    for (const name of written) {
      fieldOf(name).value = texts?.[name] ?? "";
      byId(`copy-${name}`).hidden = !fieldOf(name).value;
    }
  });
}
