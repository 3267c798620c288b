// Text for players, from the same catalogue as Python's. docs/development.md has the rules.

/** @import { Catalogue } from "./types" */
/** @typedef {Record<string, string | number>} Values */
import { numeral } from "./formats.js";

/** With no translation, a message stays English. @type {Catalogue} */
let catalogue = { pluralForms: [], messages: {} };

/** @param {Catalogue} [chosen] None, for English. */
export function useCatalogue(chosen) {
  catalogue = chosen ?? catalogue;
}

/** @param {string} text @param {Values} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} english @param {Values} values */
export function _(english, values = {}) {
  return filled(catalogue.messages[english]?.[0] ?? english, values);
}

/** The number is the value `count`.
 * @param {string} one @param {string} many @param {number} count @param {Values} values */
export function ngettext(one, many, count, values = {}) {
  // Past a hundred, the form depends only on the last two digits.
  const form = catalogue.pluralForms[count < 100 ? count : 100 + (count % 100)];
  const text = catalogue.messages[one]?.[form] ?? (count === 1 ? one : many);
  return filled(text, { ...values, count: numeral(count) });
}

/** @param {string[]} items At least one. */
export function listed(items) {
  return items.reduce((items, last) => _("{items}, {last}", { items, last }));
}
