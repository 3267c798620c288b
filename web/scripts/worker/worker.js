// Both workers run this script: the table's answers requests, and the solver's searches.

import { useLocale } from "../formats.js";
import { _, useCatalogue } from "../messages.js";
import { isOutOfMemory } from "./interpreter.js";
import { startPython } from "./runtime.js";
import { Searching } from "./searching.js";

/** @type {(request: string) => string} */
let handle;
/** @type {Searching | undefined} */
let searching;

/** A worker that dies says nothing, but the browser does free its locks. */
function holdLockWhileAlive() {
  const lock = `demilune:${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
}

/** @param {unknown} error */
function causeOf(error) {
  // A traceback ends with its cause.
  const last = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  if (!isOutOfMemory(last)) return last || _("Python stopped.");
  return _("The browser is out of memory. Close other tabs or apps, then retry.");
}

addEventListener("message", async ({ data: { start, request, rest } }) => {
  try {
    if (start) {
      useCatalogue(start.catalogue);
      useLocale(start.locale);
      holdLockWhileAlive();
      handle = await startPython(start, (...progress) => postMessage({ progress }));
      if (self.name === "solver") searching = new Searching(handle);
      postMessage({ ready: true });
    } else if (rest) searching?.rest(rest);
    else if (searching) searching.follow(request);
    else postMessage({ reply: handle(request) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: causeOf(error) });
  }
});
