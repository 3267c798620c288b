// Small helpers for the DOM. Text only ever goes in as text.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** One of the page's drawings. @param {string} id @param {string} className */
export function symbol(id, className = "") {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/** Screen readers repeat text that is written again, even unchanged.
 * @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} id @param {string} text */
export const say = (id, text) => setText(byId(id), text);

/** Gives each part with a data-text the value of that name.
 * @param {Element} parent @param {Record<string, any>} values */
export function fill(parent, values) {
  for (const part of all("[data-text]", parent)) {
    setText(part, String(values[String(part.dataset.text)] ?? ""));
  }
}

/** A copy of one of the page's templates, filled in.
 * @param {string} id @param {Record<string, any>} values */
export function stamp(id, values = {}) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(id));
  const made = /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
  fill(made, values);
  return made;
}

/** @param {Element} target @param {string} name @param {string | null} value */
export function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** Make `children` the parent's children, disturbing as few as possible: a node that is moved
 * loses the focus.
 * @param {Element} parent @param {Element[]} children */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const there = parent.children[index];
    if (there !== child) parent.insertBefore(child, there ?? null);
  });
}

/** For what is drawn afresh at every reply. A part that is just like the one in its place does not
 * replace it, since the solver replies at any time and a screen reader would lose its place.
 * @param {Element} parent @param {Element[]} parts */
export function redraw(parent, parts) {
  const old = parent.children;
  const kept = parts.map((part, index) => (old[index]?.isEqualNode(part) ? old[index] : part));
  setChildren(parent, kept);
}

/** Keeps work from delaying the next frame, which is only finished when the one after it begins.
 * A hidden page has no frames to wait for.
 * @param {() => void} work */
export function afterPaint(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work)));
}

/** @param {Event} event @param {string} selector */
export function closest(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return /** @type {HTMLElement | null} */ (found);
}
