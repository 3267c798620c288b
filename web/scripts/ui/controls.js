// The buttons that a view offers: in the bar, in the menu, and beside the status line.

/** @import { Control, Send } from "../types" */
import { byId, element, setAttribute, setChildren, setText, symbol } from "../dom.js";
import { openDialog } from "./dialogs.js";

const CONTAINERS = {
  bar: ["bar", "wide"],
  "menu-controls": ["wide", "menu", "intro"],
  offers: ["offer"],
  "intro-controls": ["intro"],
};
/** @type {Record<string, string>} */
const LOOKS = { offers: "primary", "intro-controls": "secondary" };

export class Controls {
  /** Kept from view to view, so that a button keeps its focus. @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Control[]} controls */
  draw(controls) {
    for (const [container, places] of Object.entries(CONTAINERS)) {
      const here = controls.filter(({ place }) => places.includes(place));
      setChildren(
        byId(container),
        here.map((control) => this.#button(container, control)),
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
  button.toggleAttribute("data-close", container === "menu-controls");
  return button;
}
