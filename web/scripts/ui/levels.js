// The buttons that deal a new game at a level.

/** @import { Send, View } from "../types" */
import { closest, setAttribute } from "../dom.js";

/** @param {Send} send */
export function listenToLevels(send) {
  addEventListener("click", (event) => {
    const level = closest(event, "[data-level]")?.dataset.level;
    if (level) send({ type: "new_game", level });
  });
}

/** @param {View} view */
export function drawLevels({ deal_field, settings }) {
  for (const row of document.querySelectorAll(".levels")) {
    row.toggleAttribute("hidden", !deal_field.has_levels);
  }
  for (const button of document.querySelectorAll("[data-level]")) {
    const chosen = button.getAttribute("data-level") === settings.deals;
    setAttribute(button, "aria-current", chosen ? "true" : null);
  }
}
