// Any input with data-setting shows and changes the setting of that name.

/** @import { Send, Settings } from "../types" */
import { jot } from "../engine/storage.js";
import { applyLook } from "./look.js";

const inputs = () =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-setting]"));

/** @param {Send} send */
export function listenToSettings(send) {
  for (const input of inputs()) {
    input.addEventListener("change", () => {
      const value = input.type === "radio" ? input.value : input.checked;
      send({ type: "configure", name: input.dataset.setting, value });
    });
  }
}

let drawn = "";

/** @param {Settings} settings */
export function drawSettings(settings) {
  // Redrawing unchanged settings would flick back a switch whose request is still on its way.
  if (drawn === JSON.stringify(settings)) return;
  drawn = JSON.stringify(settings);
  applyLook(settings);
  jot("look", settings);
  for (const input of inputs()) {
    const value = settings[input.dataset.setting ?? ""];
    input.checked = value === (input.type === "radio" ? input.value : true);
  }
}
