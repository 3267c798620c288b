// Starts Python as a first visit's worker does, and runs a script in it. Arguments: the script,
// the standard library, micropip and the game's wheel.

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { importGame, installWheel } from "../../web/scripts/worker/install.js";

const [script, stdlib, micropip, wheel] = process.argv.slice(2);
const read = (/** @type {string} */ path) => new Uint8Array(readFileSync(path));
try {
  const pyodide = await loadPyodide({ stdLibURL: resolve(stdlib) });
  const installed = await installWheel(pyodide, read(micropip), read(wheel), basename(wheel));
  importGame(pyodide, installed);
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  // Left to itself, Node would also print the line that threw: a megabyte of minified Pyodide.
  console.error(String(error));
  process.exit(1);
}
