// The buttons that a view offers: in the bar, in dialogs, and beside the status line.

/** @import { Control, Send } from "../types" */
import { byId, element, setAttribute, setChildren, setText, symbol } from "../dom.js";
import { openDialog } from "./dialogs.js";

/** @param {...Control["place"]} places @returns {(control: Control) => boolean} */
const placed =
  (...places) =>
  ({ place }) =>
    places.includes(place);
/** @param {Control["group"]} group @returns {(control: Control) => boolean} */
const inMenu = (group) => (control) =>
  control.group === group && placed("wide", "menu", "loss", "intro")(control);

/** Which controls each element holds. */
const CONTAINERS = {
  bar: placed("bar", "wide"),
  offers: placed("offer", "loss"),
  "intro-controls": placed("intro"),
  "menu-play": inMenu("play"),
  "menu-help": inMenu("help"),
  "menu-progress": inMenu("progress"),
  "win-controls": placed("win", "challenge"),
  "encore-controls": placed("encore"),
  "challenge-controls": placed("challenge"),
};
/** @type {Record<string, string>} */
const LOOKS = {
  offers: "primary",
  "intro-controls": "secondary",
  "win-controls": "secondary",
  "encore-controls": "secondary",
  "challenge-controls": "secondary",
};

export class Controls {
  /** Kept from view to view, so that a button keeps its focus. @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Control[]} controls */
  draw(controls) {
    for (const [container, holds] of Object.entries(CONTAINERS)) {
      setChildren(
        byId(container),
        controls.filter(holds).map((control) => this.#button(container, control)),
      );
    }
  }

  /** A disabled control still asks, since the view may be about to change.
   * @param {Control} control */
  use(control) {
    if (control.opens) openDialog(control.opens);
    else if (control.request) this.send(control.request);
  }

  /** @param {string} container @param {Control} control */
  #button(container, control) {
    const key = `${container} ${control.id}`;
    const button = this.#buttons.get(key) ?? newButton(container, control);
    this.#buttons.set(key, button);
    const [icon, label, badge] = button.children;
    setAttribute(icon.children[0], "href", `#icon-${control.icon}`);
    setText(label, control.label);
    setText(badge, control.badge);
    badge.toggleAttribute("hidden", !control.badge);
    setAttribute(button, "aria-disabled", control.enabled ? null : "true");
    button.toggleAttribute("data-repeats", control.repeats);
    button.toggleAttribute("data-streams", control.streams);
    button.onclick = () => this.use(control);
    return button;
  }
}

/** @param {string} container @param {Control} control */
function newButton(container, { id, place, icon }) {
  const look = LOOKS[container] ?? "control";
  const button = element(
    "button",
    { type: "button", class: look, "data-control": id, "data-place": place },
    symbol(`icon-${icon}`, "icon"),
    element("span"),
    " ",
    element("span", { class: "badge" }),
  );
  button.toggleAttribute("data-close", Boolean(byId(container).closest("dialog")));
  return button;
}
