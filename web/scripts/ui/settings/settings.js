// Any input with data-setting shows and changes the setting of that name.

/** @import { Send, Settings } from "../../types" */
import { remember } from "../../engine/page-storage.js";
import { applyLook } from "./look.js";
import { drawPreview } from "./preview.js";

const inputs = () =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-setting]"));

/** @param {Send} send */
export function listenToSettings(send) {
  for (const input of inputs()) {
    input.addEventListener("change", () => {
      const value = input.type === "radio" ? input.value : input.checked;
      send({ type: "configure", name: input.dataset.setting ?? "", value });
    });
  }
}

/** @type {Settings} */
let drawn = {};

/** @param {Settings} settings */
export function drawSettings(settings) {
  // Redrawing an unchanged setting would flick back a switch whose request is still on its way.
  const changed = Object.keys(settings).filter((name) => settings[name] !== drawn[name]);
  if (!changed.length) return;
  drawn = settings;
  applyLook(settings);
  drawPreview(settings);
  remember("look", settings);
  for (const input of inputs()) {
    const name = input.dataset.setting ?? "";
    const on = input.type === "radio" ? input.value : true;
    if (changed.includes(name)) input.checked = settings[name] === on;
  }
}
