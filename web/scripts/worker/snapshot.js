// Python's memory with the game imported, from which a later start can go on. Snapshots are a
// private API of Pyodide's. Only this file uses it, and every start can do without.

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @typedef {(options: PyodideConfig) => Promise<PyodideAPI>} Load */
import { pack, unpack } from "./sparse.js";

/** Kept in place of a snapshot that did not work, so that no start makes another like it. */
export const NO_SNAPSHOT = new Uint8Array();

/** @param {Load} load */
export const loadForSnapshot = (load) => load({ _makeSnapshot: true });

/** Of a Python from `loadForSnapshot`, in which micropip has not run. @param {PyodideAPI} pyodide */
export function takeSnapshot(pyodide) {
  try {
    return pack(pyodide.makeMemorySnapshot());
  } catch (error) {
    console.warn(error);
    return NO_SNAPSHOT;
  }
}

/** @param {Load} load @param {Uint8Array} snapshot */
export async function loadSnapshot(load, snapshot) {
  const memory = unpack(snapshot);
  const pyodide = await load({ _loadSnapshot: memory });
  // Pyodide holds on to its options for good. This takes the 30 MB out of them.
  structuredClone(memory.buffer, { transfer: [memory.buffer] });
  return pyodide;
}
