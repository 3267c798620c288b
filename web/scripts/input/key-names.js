// What a key is called, whatever the keyboard's layout.

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/** The names that a key may go by, such as "u" or "ctrl+z", the better first. A key is named by
 * what it types, and failing that by its place: a Cyrillic keyboard types no U, and a French one
 * types digits only with Shift.
 * @param {KeyboardEvent} event */
export function keyNames({ key = "", code = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const control = ctrlKey || metaKey;
  const shift = shiftKey && (control || key.length > 1);
  const held = `${control ? "ctrl+" : ""}${altKey ? "alt+" : ""}${shift ? "shift+" : ""}`;
  const [, place] =
    code.match(OTHER_ALPHABET.test(key) ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/) ?? [];
  return [key, ...(place ? [place] : [])].map((name) => held + name.toLowerCase());
}
