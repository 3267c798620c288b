// Large figures with their labels, as Statistics and the win dialog show them.

import { element } from "../dom.js";
import { numeral } from "../formats.js";

/** @param {string | number | null} value */
export const written = (value) => (typeof value === "number" ? numeral(value) : (value ?? "–"));

/** @param {string} label @param {string | number | null} value @param {string} note */
export function figure(label, value, note = "") {
  const shown = [element("dt", {}, label), element("dd", {}, written(value))];
  return element("div", {}, ...shown, ...(note ? [element("dd", { class: "was" }, note)] : []));
}

/** @param {string} heading @param {...(string | Node)} values */
export function tableRow(heading, ...values) {
  const cells = values.map((value) => element("td", {}, value));
  return element("tr", {}, element("th", { scope: "row" }, heading), ...cells);
}
