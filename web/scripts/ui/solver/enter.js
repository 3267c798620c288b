// Entering a position or a solution. Python reads it at each change, and what was typed stays put.

/** @import { Entry, Send } from "../../types" */
import { byId, closest, element, setChildren, setText } from "../../dom.js";
import { recall, remember } from "../../engine/page-storage.js";
import { showDrawing } from "../shared/drawing.js";
import { onFileChosen } from "../shared/files.js";
import { closeSheets } from "../shared/sheets.js";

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

    this.keptAs = `text/${id}`;
    this.field.value = String(recall(this.keptAs) ?? "");

    this.field.addEventListener("input", () => this.#changed(null));
    this.field.addEventListener("scroll", () => this.#alignSlips());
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
    this.part("slips").replaceChildren();
    remember(this.keptAs, this.field.value.slice(0, MOST_BYTES_READ) || null);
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
  #draw({ status, drawing, readings, reading, kind, pieces, example }) {
    const isSolution = kind ? kind === "solution" : this.asksForSolution;
    this.part("form").toggleAttribute("data-solution", isSolution);
    setText(this.part("status"), status);
    showDrawing(this.part("sketch"), drawing ?? undefined);
    if (example) this.field.placeholder = example;
    const marked = pieces.map((piece, n) => (n % 2 ? element("mark", {}, piece) : piece));
    this.part("slips").replaceChildren(element("div", {}, ...marked));
    this.#alignSlips();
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

  /** The marks lie under the field's own text. */
  #alignSlips() {
    const { scrollLeft, scrollTop, clientWidth } = this.field;
    const text = /** @type {HTMLElement | null} */ (this.part("slips").firstElementChild);
    if (!text) return;
    text.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
    text.style.width = `${clientWidth}px`;
  }

  /** @param {boolean} solve */
  async #submit(solve) {
    const { refusal = "" } = await this.send({ type: "enter", ...this.#entered });
    setText(this.part("error"), refusal);
    const slip = /** @type {HTMLElement | null} */ (this.part("slips").querySelector("mark"));
    if (slip) this.field.scrollTo(Math.max(0, slip.offsetLeft - 120), slip.offsetTop - 40);
    if (refusal) return;
    remember(this.keptAs, null);
    closeSheets();
    if (solve) this.send({ type: "watch" });
  }
}

/** @param {Send} send */
export function listenToEnter(send) {
  for (const id of ["board", "solution"]) new TextForm(id, send);
}
