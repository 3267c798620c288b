// Loads Pyodide from files that we have checked, and says why if this browser cannot run it.

/** @import { PyodideConfig } from "pyodide" */
/** @import { EngineFiles } from "../types" */
import { _ } from "../messages.js";
import { fileName } from "./files.js";

// The smallest module that there is. A browser that refuses this one refuses them all.
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** A failure that no other way of starting would avoid. */
export class CannotRun extends Error {}

/** Browsers share no type of error for this, only the words. @param {unknown} error */
export const isOutOfMemory = (error) =>
  /out of memory|MemoryError|\bOOM\b|allocation failed|allocate memory|memory size/i.test(
    String(error),
  );

/** @param {unknown} error @param {string} tooOld @returns {Promise<never>} */
async function explain(error, tooOld) {
  if (isOutOfMemory(error)) throw new CannotRun(String(error));
  console.error(error);
  const allowed = await WebAssembly.compile(EMPTY_MODULE).catch(() => undefined);
  if (!allowed) {
    throw new CannotRun(_("WebAssembly is forbidden by this site's host or by the browser."));
  }
  if (error instanceof WebAssembly.CompileError) throw new CannotRun(tooOld);
  throw new CannotRun(_("This browser could not start Python: {error}", { error: String(error) }));
}

/** @param {string} url @param {string} tooOld */
function importScript(url, tooOld) {
  return import(url).catch((error) => {
    if (error instanceof SyntaxError) throw new Error(tooOld);
    const name = fileName(url);
    throw new Error(_("The file {name} is missing, or is not served as JavaScript.", { name }));
  });
}

/**
 * @param {EngineFiles} files @param {Promise<Response>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @returns Pyodide's `loadPyodide`, which fetches nothing and may be called more than once.
 */
export async function prepareInterpreter({ base, runtime, info, tooOld }, wasm, stdlib) {
  const indexURL = new URL(runtime, base).href;
  const failed = (/** @type {unknown} */ error) => explain(error, tooOld);
  const [loader, interpreter, compiled, library] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (
      importScript(`${indexURL}pyodide.js`, tooOld)
    ),
    importScript(`${indexURL}pyodide.asm.js`, tooOld),
    wasm.then((response) => WebAssembly.compileStreaming(response).catch(failed)),
    stdlib,
  ]);

  return (/** @type {PyodideConfig} */ options) =>
    /** @type {ReturnType<typeof loader.loadPyodide>} */ (
      new Promise((done, fail) => {
        // Pyodide fetches and instantiates by itself, and hangs without a word if either fails.
        // So it is given what we hold, and from here on the worker fetches nothing at all.
        self.fetch = async (url) => {
          if (String(url) === `${indexURL}python_stdlib.zip`) return new Response(library);
          if (String(url) === `${indexURL}pyodide.asm.wasm`) return new Response();
          throw new Error(_("Python may not fetch {url}.", { url: String(url) }));
        };
        WebAssembly.instantiateStreaming = async (_response, imports) => {
          const instance = WebAssembly.instantiate(compiled, imports).catch(failed);
          instance.catch(fail);
          return { module: compiled, instance: await instance };
        };
        const own = {
          indexURL,
          packageBaseUrl: indexURL,
          lockFileContents: JSON.stringify({ info, packages: {} }),
          createPyodideModule: interpreter.default,
        };
        loader.loadPyodide({ ...own, ...options }).then(done, fail);
      })
    );
}
