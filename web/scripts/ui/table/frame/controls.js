// The buttons that a view offers, each in every element whose data-holds names its place.

/** @import { Control } from "../../../types" */
import { all, fill, setAttribute, setChildren, stamp } from "../../../dom.js";
import { asks } from "../../shared/requests.js";

/** The buttons are kept from view to view, so that one keeps its focus. */
const holders = all("[data-holds]").map((holder) => ({
  holder,
  places: String(holder.dataset.holds).split(" "),
  buttons: /** @type {Map<string, HTMLElement>} */ (new Map()),
}));

/** @param {Control[]} controls */
export function drawControls(controls) {
  for (const { holder, places, buttons } of holders) {
    const held = controls.filter(
      ({ place, offered }) => places.includes(place) || (offered && places.includes("offered")),
    );
    const drawn = held.map((control) => {
      const button = buttons.get(control.id) ?? newButton(control, String(holder.dataset.look));
      buttons.set(control.id, button);
      return update(button, control);
    });
    setChildren(holder, drawn);
  }
}

/** @param {Control} control @param {string} look */
function newButton({ id }, look) {
  const button = stamp(look === "entry" ? "entry-control" : "plain-control");
  button.className = look;
  button.dataset.control = id;
  button.querySelector(".small")?.setAttribute("id", `${id}-note`);
  if (look === "entry") button.setAttribute("aria-describedby", `${id}-note`);
  return button;
}

/** A disabled one still asks, since the view may be about to change.
 * @param {HTMLElement} button @param {Control} control */
function update(button, control) {
  fill(button, control);
  asks(button, control.request);
  setAttribute(button.children[0].children[0], "href", `#icon-${control.icon}`);
  setAttribute(button, "aria-disabled", control.enabled ? null : "true");
  setAttribute(button, "data-opens", control.opens || null);
  setAttribute(button, "data-place", control.place);
  for (const flag of /** @type {const} */ (["repeats", "streams", "lit", "main"])) {
    button.toggleAttribute(`data-${flag}`, control[flag]);
  }
  return button;
}
