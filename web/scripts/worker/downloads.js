// Fetches the large files, counting their bytes as they come.

/** @import { Download } from "../types" */

/** @param {Download} file @param {string} base @param {(bytes: number) => void} counted */
export async function download(file, base, counted) {
  const failed = (/** @type {string} */ why) => new Error(`The file ${file.url} ${why}.`);
  const response = await fetch(new URL(file.url, base)).catch(() => {
    throw failed("could not be fetched. Check the connection");
  });
  if (!response.ok || !response.body) throw failed(`is missing (error ${response.status})`);
  const bytes = new Uint8Array(file.bytes);
  const reader = response.body.getReader();
  let size = 0;
  while (true) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    if (size + value.length > file.bytes) throw failed("arrived damaged");
    bytes.set(value, size);
    size += value.length;
    counted(value.length);
  }
  if (size < file.bytes) throw failed("arrived incomplete");
  return bytes;
}
