// Export and import. Python writes and reads the file; the page only carries it.

/** @import { Send } from "../types" */
import { byId, element, setText } from "../dom.js";

// Enough for Python to see that a file is over its limit, without reading a huge one whole.
const MOST_BYTES_READ = 10_000_001;

/** The start of a file, in base 64. @param {File} file @returns {Promise<string>} */
export function readFile(file) {
  return new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => failed(reader.error);
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  });
}

/** @param {Send} send */
export function listenToBackup(send) {
  const tell = (/** @type {string} */ text) => setText(byId("backup-outcome"), text);
  const chooser = /** @type {HTMLInputElement} */ (byId("import-file"));
  byId("backup").addEventListener("opening", () => tell(""));

  byId("export").addEventListener("click", async () => {
    const { file = "" } = await send({ type: "export" });
    const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
    const download = `demilune-${new Date().toISOString().slice(0, 10)}.json`;
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(`Saved as ${download}.`);
  });

  byId("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const data = await readFile(file).catch(() => undefined);
    chooser.value = "";
    if (data === undefined) return tell("That file could not be read. Nothing has changed.");
    const { refusal, imported } = await send({ type: "import_file", data });
    tell(refusal ?? imported ?? "");
  });
}
