// Entering a position. Python reads it, and what was typed stays put until it is accepted.

/** @import { Send } from "../types" */
import { byId, setText } from "../dom.js";
import { closeDialogs } from "./dialogs.js";
import { onFileChosen } from "./files.js";

// Far more than any board; a wrong file is not worth showing whole.
const MOST_BYTES_READ = 40_000;

/** @param {Send} send */
export function listenToEnter(send) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("board-text"));
  const complain = (/** @type {string} */ text) => setText(byId("board-error"), text);

  byId("board-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const solve = event.submitter?.getAttribute("value") === "solve";
    const { refusal = "" } = await send({ type: "enter", text: field.value });
    complain(refusal);
    if (refusal) return;
    closeDialogs();
    if (solve) send({ type: "watch" });
  });
  onFileChosen("open-board", "board-file", MOST_BYTES_READ, complain, async (data) => {
    const { file = field.value, refusal = "" } = await send({ type: "read_text", data });
    field.value = file;
    complain(refusal);
  });
}
