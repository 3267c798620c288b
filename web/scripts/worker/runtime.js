// Starts Pyodide and installs the game's wheel with micropip.

/** @import { Download, EngineFiles } from "../types" */
import { _ } from "../messages.js";
import { fileName, obtain, obtainWasm } from "./files.js";

/** @param {string} url */
function importScript(url) {
  return import(url).catch(() => {
    const name = fileName(url);
    throw new Error(_("The file {name} is missing, or is not served as JavaScript.", { name }));
  });
}

/**
 * @param {EngineFiles} files
 * @param {(loaded: number, total: number) => void} progress
 * @returns {Promise<(request: string) => string>} Python's entry point.
 */
export async function startPython({ base, runtime, info, downloads, served }, progress) {
  const total = Object.values(downloads).reduce((sum, file) => sum + file.bytes, 0);
  /** @type {Map<Download, number>} */
  const arrived = new Map();
  const counter = (/** @type {Download} */ file) => (/** @type {number} */ bytes) => {
    arrived.set(file, bytes);
    const loaded = [...arrived.values()].reduce((sum, part) => sum + part);
    // The whole is only reported below, when all is checked and stored.
    if (loaded < total) progress(loaded, total);
  };
  const get = (/** @type {Download} */ file) => obtain(file, base, counter(file));
  const indexURL = new URL(runtime, base).href;
  const [loader, interpreter, wasm, stdlib, micropip, charsets, wheel] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (importScript(`${indexURL}pyodide.js`)),
    importScript(`${indexURL}pyodide.asm.js`),
    obtainWasm(downloads.wasm, base, served, counter(downloads.wasm)),
    get(downloads.stdlib),
    get(downloads.micropip),
    get(downloads.charsetNormalizer),
    get(downloads.wheel),
  ]);
  progress(total, total);

  // Pyodide fetches these two itself, and hangs if either is missing or wrongly typed. Handing
  // it our checked copies avoids that, and from here on the worker fetches nothing at all.
  const held = new Map([
    [`${indexURL}pyodide.asm.wasm`, wasm],
    [`${indexURL}python_stdlib.zip`, new Response(stdlib)],
  ]);
  self.fetch = async (url) => {
    const response = held.get(String(url));
    if (!response) throw new Error(_("Python may not fetch {url}.", { url: String(url) }));
    held.delete(String(url));
    return response;
  };
  const pyodide = await loader.loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: interpreter.default,
  });

  const wheelPath = `/tmp/${fileName(downloads.wheel.url)}`;
  pyodide.FS.writeFile("/tmp/micropip.zip", micropip);
  // Few visits import this one, so it is never unpacked.
  pyodide.FS.writeFile("/tmp/charset_normalizer.zip", charsets);
  pyodide.FS.writeFile(wheelPath, wheel);
  // What is imported stays for good, so the garbage collector need never look through it.
  return pyodide.runPythonAsync(`
    import gc, sys
    gc.disable()
    sys.path.append("/tmp/micropip.zip")
    import micropip
    await micropip.install("emfs:${wheelPath}", deps=False)
    sys.path.append("/tmp/charset_normalizer.zip")
    from game.api import Engine
    gc.freeze()
    gc.enable()
    Engine().handle
  `);
}
