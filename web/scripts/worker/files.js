// The site's files in Cache Storage, each filed under its hash. Versions can share one cache
// that way, and a file that has not changed is never fetched again.

/** @import { Download } from "../types" */
import { _ } from "../messages.js";

const isWasm = (/** @type {Download} */ file) => file.url.endsWith(".wasm");

/** Chromium keeps WebAssembly's compiled code, which speeds Python's start, but only with the
 * host's own response, filed under its own address. That address has a hash in it already.
 * @param {Download} file @param {string} base */
export const cacheKey = (file, base) =>
  `${new URL(file.url, base)}${isWasm(file) ? "" : `?sha256=${file.sha256}`}`;

/** @param {Response} response */
const canBeCompiled = (response) =>
  response.ok && response.headers.get("Content-Type") === "application/wasm";

/** Other sites may share this origin, and so may another copy of this one.
 * @param {string} base */
export const cacheName = (base) => `demilune:${new URL(base).pathname}`;

/** @param {string} base */
export const openCache = async (base) => caches.open(cacheName(base));

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} url */
export const fileName = (url) => url.split("/").pop() ?? "";

/** @param {Download} file @param {Response} response @param {(bytes: number) => void} counted */
async function readChecked(file, response, counted) {
  const [name, status] = [fileName(file.url), response.status];
  if (!response.ok || !response.body) {
    throw new Error(_("The file {name} is missing (error {status}).", { name, status }));
  }
  const damaged = () => new Error(_("The file {name} arrived damaged.", { name }));
  const bytes = new Uint8Array(file.bytes);
  const reader = response.body.getReader();
  let size = 0;
  while (true) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    if (size + value.length > file.bytes) throw damaged();
    bytes.set(value, size);
    size += value.length;
    counted(size);
  }
  if (size < file.bytes) throw new Error(_("The file {name} arrived incomplete.", { name }));
  // A page served over plain HTTP has no way to hash, and no cache to spoil either.
  if (crypto.subtle && (await sha256(bytes)) !== file.sha256) throw damaged();
  return bytes;
}

/** Fetch a file and check it. The browser's own copy will do, however old, if it is right.
 * @param {Download} file @param {string} base
 * @param {(bytes: number) => void} counted Told how much has arrived so far.
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, toKeep: Response }>} */
export async function download(file, base, counted = () => {}) {
  /** @param {RequestCache} cache */
  const fetchFrom = async (cache) => {
    const response = await fetch(new URL(file.url, base), { cache }).catch(() => {
      const name = fileName(file.url);
      throw new Error(_("The file {name} could not be fetched. Check the connection.", { name }));
    });
    const reusable = canBeCompiled(response) && !response.redirected && isWasm(file);
    const original = reusable ? response.clone() : undefined;
    const bytes = await readChecked(file, response, counted);
    return { bytes, toKeep: original ?? new Response(bytes) };
  };
  return fetchFrom("force-cache").catch(() => fetchFrom("reload"));
}

/** A file's bytes, from the cache if they are there, and into it if there is room.
 * @param {Download} file @param {string} base @param {(bytes: number) => void} counted */
export async function obtain(file, base, counted) {
  const cache = await openCache(base).catch(() => undefined);
  const held = await cache?.match(cacheKey(file, base)).catch(() => undefined);
  const stored = await held?.arrayBuffer().catch(() => undefined);
  if (stored?.byteLength === file.bytes) return new Uint8Array(stored);
  const { bytes, toKeep } = await download(file, base, counted);
  await cache?.put(cacheKey(file, base), toKeep).catch(() => {});
  return bytes;
}

/** The interpreter, ready to compile. Its compiled code only comes by way of the service worker.
 * @param {Download} file @param {string} base @param {boolean} served Whether that is in charge.
 * @param {(bytes: number) => void} counted */
export async function obtainWasm(file, base, served, counted) {
  const cache = served ? await openCache(base).catch(() => undefined) : undefined;
  const held = await cache?.match(cacheKey(file, base)).catch(() => undefined);
  const response = held?.url ? await fetch(held.url).catch(() => undefined) : undefined;
  if (response && canBeCompiled(response)) return response;
  const bytes = await obtain(file, base, counted);
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}
