// Entering a position or a solution. Python reads it at each change, and what was typed stays put.

/** @import { Entry, Send } from "../../types" */
import { byId, closest, element, setChildren, setText } from "../../dom.js";
import { onFileChosen } from "../shared/files.js";
import { closeSheets } from "../shared/sheets.js";
import { drawSketch } from "./sketch.js";

// Far more than any board or solution; a wrong file is not worth showing whole.
const MOST_BYTES_READ = 70_000;

class TextForm {
  /** Which of the text's readings the player has picked. @type {number | null} */
  #reading = null;
  #previewing = false;

  /** @param {string} id @param {Send} send */
  constructor(id, send) {
    this.send = send;
    this.part = (/** @type {string} */ name) => byId(`${id}-${name}`);
    this.field = /** @type {HTMLTextAreaElement} */ (this.part("text"));
    this.asksForSolution = this.part("form").hasAttribute("data-solution");

    this.field.addEventListener("input", () => this.#changed(null));
    // The same text may mean something else in another game.
    this.field.closest("dialog")?.addEventListener("opening", () => this.#changed(null));
    this.part("readings").addEventListener("click", (event) => {
      const picked = closest(event, "button");
      if (picked) this.#changed([...this.part("readings").children].indexOf(picked));
    });
    this.part("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(event.submitter?.getAttribute("value") === "solve");
    });
    const complain = (/** @type {string} */ text) => setText(this.part("error"), text);
    onFileChosen(`open-${id}`, `${id}-file`, MOST_BYTES_READ, complain, async (data) => {
      const { file = this.field.value, refusal = "" } = await send({ type: "read_text", data });
      this.field.value = file;
      this.#changed(null);
      complain(refusal);
    });
  }

  get #entered() {
    return { text: this.field.value, reading: this.#reading, wants_moves: this.asksForSolution };
  }

  /** One request at a time, for whatever is there by then. @param {number | null} reading */
  async #changed(reading) {
    this.#reading = reading;
    setText(this.part("error"), "");
    if (this.#previewing) return;
    this.#previewing = true;
    let asked;
    do {
      asked = this.#entered;
      const { entry } = await this.send({ type: "preview", ...asked });
      if (entry) this.#draw(entry);
    } while (asked.text !== this.field.value || asked.reading !== this.#reading);
    this.#previewing = false;
  }

  /** @param {Entry} entry */
  #draw({ status, sketch, readings, reading, kind }) {
    const isSolution = kind ? kind === "solution" : this.asksForSolution;
    this.part("form").toggleAttribute("data-solution", isSolution);
    setText(this.part("status"), status);
    drawSketch(this.part("sketch"), sketch);
    const buttons = readings.map((label, index) => {
      const button =
        this.part("readings").children[index] ??
        element("button", { type: "button", class: "secondary" });
      setText(button, label);
      button.ariaPressed = String(index === reading);
      return button;
    });
    setChildren(this.part("readings"), buttons);
  }

  /** @param {boolean} solve */
  async #submit(solve) {
    const { refusal = "" } = await this.send({ type: "enter", ...this.#entered });
    setText(this.part("error"), refusal);
    if (refusal) return;
    closeSheets();
    if (solve) this.send({ type: "watch" });
  }
}

/** @param {Send} send */
export function listenToEnter(send) {
  for (const id of ["board", "solution"]) new TextForm(id, send);
}
