// Large figures with their labels, as Progress and the win panel show them.

import { element } from "../../dom.js";
import { numeral } from "../../formats.js";

/** @param {string} label @param {string | number | null} value @param {string} note */
export function figure(label, value, note = "") {
  const written = typeof value === "number" ? numeral(value) : (value ?? "–");
  const shown = [element("dt", {}, label), element("dd", {}, written)];
  return element("div", {}, ...shown, ...(note ? [element("dd", { class: "was" }, note)] : []));
}
