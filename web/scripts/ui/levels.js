// The buttons that deal a new game at a level.

/** @import { Send, View } from "../types" */
import { byId, closest, setAttribute } from "../dom.js";

/** @param {Send} send */
export function listenToLevels(send) {
  addEventListener("click", (event) => {
    const level = closest(event, "[data-level]")?.dataset.level;
    if (level) send({ type: "new_game", level });
  });
}

/** @param {string[]} levels Those that the game on the table has. */
export function offerLevels(levels) {
  for (const row of document.querySelectorAll(".levels")) {
    row.toggleAttribute("hidden", !levels.length);
  }
  for (const button of document.querySelectorAll("[data-level]")) {
    button.toggleAttribute("hidden", !levels.includes(button.getAttribute("data-level") ?? ""));
  }
  for (const choice of document.querySelectorAll('[data-setting="deals"]')) {
    const isOffered = !levels.length || levels.includes(choice.getAttribute("value") ?? "");
    choice.parentElement?.toggleAttribute("hidden", !isOffered);
  }
  byId("about-easy").hidden = !levels.includes("easy");
}

/** @param {View} view */
export function drawLevels({ settings }) {
  for (const button of document.querySelectorAll("[data-level]")) {
    const chosen = button.getAttribute("data-level") === settings.deals;
    setAttribute(button, "aria-current", chosen ? "true" : null);
  }
}
