// Starts Python in the quickest way that earlier starts have made possible. The first start of a
// version installs the wheel, the second takes a snapshot, and the rest go on from that.

/** @import { EngineFile, EngineFiles } from "../types" */
/** @import { Load } from "./snapshot.js" */
import { XzReadableStream } from "xz-decompress";
import { longDate, numeral } from "../formats.js";
import { fileName, obtain, release } from "./files.js";
import { importGame, installWheel } from "./install.js";
import {
  CannotRun,
  compile,
  explain,
  importPyodide,
  isOutOfMemory,
  loaderOf,
} from "./interpreter.js";
import { dropKept, Kept } from "./kept.js";
import { loadForSnapshot, loadSnapshot, NO_SNAPSHOT, takeSnapshot } from "./snapshot.js";
import { Tally } from "./tally.js";

/** @param {EngineFiles} files @param {import("./tally.js").Progress} progress
 * @returns {Promise<{ handle: (request: string) => string, wantsSnapshot: boolean }>} Python's entry
 * point, and whether one more start would make the later ones quick. */
export async function startPython(files, progress) {
  const { base, downloads, scripts, tooOld } = files;
  const all = [...Object.values(scripts), ...Object.values(downloads)];
  const tally = new Tally(all, progress);
  // Each of these addresses has a hash in it. Pyodide fits itself to the browser that it finds.
  const kept = new Kept(base, [...all.map(({ url }) => url), navigator.userAgent].join(" "));
  if (files.afresh) await dropKept(base).catch(() => {});

  /** @param {EngineFile} file */
  const get = (file) =>
    obtain(file, base, (bytes) => tally.arrived(file, bytes)).finally(() => tally.have(file));

  /** The decoder is WebAssembly too. @param {Uint8Array<ArrayBuffer>} bytes */
  async function unpacked(bytes) {
    const whole = new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
    return new Uint8Array(await whole.catch((error) => explain(error, tooOld)));
  }

  async function getInterpreter() {
    const bytes = await get(downloads.wasm);
    const compiled = await compile(bytes, tooOld);
    release(bytes.buffer);
    return compiled;
  }

  async function getLibrary() {
    const held = await kept.get("library");
    if (held) {
      tally.have(downloads.stdlib);
      return held;
    }
    const library = await get(downloads.stdlib).then(unpacked);
    await kept.put("library", library);
    return library;
  }

  async function getGame() {
    const installed = await kept.get("installed");
    const archives = [downloads.micropip, downloads.wheel];
    if (installed) tally.have(...archives);
    return installed ?? Promise.all(archives.map((file) => get(file).then(unpacked)));
  }

  const [modules, compiled, library, snapshot, game] = await Promise.all([
    importPyodide(files).finally(() => tally.have(...Object.values(scripts))),
    getInterpreter(),
    getLibrary(),
    kept.get("snapshot"),
    getGame(),
  ]);
  tally.finish();

  const load = loaderOf(files, modules, compiled, library);
  const isFirst = Array.isArray(game);
  const pyodide = isFirst
    ? await install(load, kept, game, fileName(downloads.wheel.url).replace(/\.xz$/, ""))
    : await restore(load, kept, game, snapshot);
  for (const copied of [library, game].flat()) release(copied.buffer);
  pyodide.runPython("game.core.messages.use_formats")(numeral, longDate);
  const handle = pyodide.runPython("game.api.Engine().handle");
  return { handle, wantsSnapshot: isFirst && kept.hasStored };
}

/** @param {Load} load @param {Kept} kept @param {Uint8Array[]} archives @param {string} name */
async function install(load, kept, [micropip, wheel], name) {
  const pyodide = await load({});
  const installed = await installWheel(pyodide, micropip, wheel, name);
  importGame(pyodide, installed);
  // Awaited, since the other worker may start at any moment after this one.
  await kept.put("installed", installed);
  return pyodide;
}

/** @param {Load} load @param {Kept} kept @param {Uint8Array} installed
 * @param {Uint8Array} [snapshot] */
async function restore(load, kept, installed, snapshot) {
  if (snapshot?.length !== NO_SNAPSHOT.length) {
    try {
      const pyodide = await (snapshot ? loadSnapshot(load, snapshot) : loadForSnapshot(load));
      importGame(pyodide, installed);
      if (!snapshot) await keepSnapshot(kept, takeSnapshot(pyodide));
      return pyodide;
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      console.warn(error);
      // A shortage of memory may pass.
      if (!isOutOfMemory(error)) await kept.put("snapshot", NO_SNAPSHOT);
    }
  }
  const pyodide = await load({});
  importGame(pyodide, installed);
  return pyodide;
}

/** @param {Kept} kept @param {Uint8Array<ArrayBuffer>} snapshot */
async function keepSnapshot(kept, snapshot) {
  await kept.put("snapshot", snapshot);
  if (snapshot.length) release(snapshot.buffer);
}
