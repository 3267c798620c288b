// Hands the settings that only change appearances to the style sheet.

/** @import { Settings } from "../types" */

const SWITCHES = ["four_colour", "large_print", "left_handed", "hide_clock"];

/** @param {Settings} settings */
export function applyLook(settings) {
  const root = document.documentElement;
  root.dataset.theme = String(settings.theme ?? "dark");
  for (const name of SWITCHES) {
    root.toggleAttribute(`data-${name.replace("_", "-")}`, Boolean(settings[name]));
  }
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", table);
}
