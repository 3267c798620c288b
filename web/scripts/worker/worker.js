// Both workers run this script. The table's answers requests and makes the short searches, and
// the solver's makes the long ones.

import { useLocale } from "../formats.js";
import { _, useCatalogue } from "../messages.js";
import { BadScript, isOutOfMemory } from "./interpreter.js";
import { startPython } from "./runtime.js";
import { Searching } from "./searching.js";

/** @type {(request: string) => string} */
let handle;
/** @type {Searching} */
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

addEventListener("message", async ({ data: { start, request, agenda, rest, idle } }) => {
  try {
    if (start) {
      useCatalogue(start.catalogue);
      useLocale(start.locale);
      holdLockWhileAlive();
      const python = await startPython(start, (...progress) => postMessage({ progress }));
      handle = python.handle;
      searching = new Searching(handle, self.name === "table");
      postMessage({ ready: true, wantsSnapshot: python.wantsSnapshot });
    } else if (rest) searching.rest(rest);
    else if (agenda) searching.follow(agenda);
    else if (idle !== undefined) searching.setIdle(idle);
    else postMessage({ reply: handle(request) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: causeOf(error), badScript: error instanceof BadScript });
  }
});
