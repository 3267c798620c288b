// Hands the settings that only change appearances to the style sheet.

/** @import { Settings } from "../../types" */

const CHOICES = ["theme", "back", "face", "speed"];
const SWITCHES = ["four_colour", "large_print"];

/** A setting that is not known yet is left to the style sheet's default.
 * @param {Settings} settings */
export function applyLook(settings) {
  const root = document.documentElement;
  for (const name of CHOICES) {
    if (name in settings) root.setAttribute(`data-${name}`, String(settings[name]));
  }
  for (const name of SWITCHES) {
    root.toggleAttribute(`data-${name.replace("_", "-")}`, Boolean(settings[name]));
  }
  // The buttons keep to the player's hand, whichever way the page reads.
  root.toggleAttribute("data-reversed", Boolean(settings.left_handed) !== (root.dir === "rtl"));
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", table);
}
