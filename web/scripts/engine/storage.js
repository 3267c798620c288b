// Keeps Python's text in localStorage without reading it. Other sites may share this origin, so
// every key starts with our name.

/** @import { Entries } from "../types" */

const SHARED_WITH_PYTHON = "demilune:data/";
const PAGE_ONLY = "demilune:page/";

/** @returns {Map<string, string>} */
function readAll() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(SHARED_WITH_PYTHON));
  return new Map(
    keys.map((key) => [key.slice(SHARED_WITH_PYTHON.length), localStorage.getItem(key) ?? ""]),
  );
}

export class Storage {
  /** What Python believes is stored. @type {Map<string, string>} */
  #known = new Map();
  /** Writes that the browser has refused so far, in order. @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** @param {(saving: boolean) => void} report @param {() => void} changedElsewhere */
  constructor(report, changedElsewhere) {
    this.report = report;
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(SHARED_WITH_PYTHON)) changedElsewhere();
    });
  }

  /** Everything, for a Python that has just started. @returns {Entries} */
  everything() {
    this.changes();
    return Object.fromEntries(this.#known);
  }

  /** What other tabs have changed since Python last heard. */
  changes() {
    /** @type {Entries} */
    const changes = {};
    try {
      const stored = readAll();
      for (const key of new Set([...stored.keys(), ...this.#known.keys()])) {
        const differs = stored.get(key) !== this.#known.get(key);
        if (differs && !this.#unsaved.has(key)) changes[key] = stored.get(key) ?? null;
      }
    } catch {
      this.report(false);
    }
    this.#remember(changes);
    return changes;
  }

  /** @param {Entries} writes */
  write(writes) {
    this.#remember(writes);
    for (const [key, text] of Object.entries(writes)) this.#unsaved.set(key, text);
    if (!this.#unsaved.size) return;
    try {
      // Stopping at the first refusal means that nothing is removed before its copy is safe.
      for (const [key, text] of this.#unsaved) {
        if (text === null) localStorage.removeItem(SHARED_WITH_PYTHON + key);
        else localStorage.setItem(SHARED_WITH_PYTHON + key, text);
        this.#unsaved.delete(key);
      }
    } catch {
      // What is left is tried again with the next write.
    }
    this.report(!this.#unsaved.size);
  }

  /** @param {Entries} entries */
  #remember(entries) {
    for (const [key, text] of Object.entries(entries)) {
      if (text === null) this.#known.delete(key);
      else this.#known.set(key, text);
    }
  }
}

/** The page's own jottings, which are never worth an error. @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PAGE_ONLY + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function jot(key, value) {
  try {
    localStorage.setItem(PAGE_ONLY + key, JSON.stringify(value));
  } catch {
    // Storage reports the same trouble where it matters.
  }
}
