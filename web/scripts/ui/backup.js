// Export and import. Python writes and reads the file; the page only carries it.

import { byId, element, setText } from "../dom.js";
/** @import { Send } from "../types" */
import { _ } from "../messages.js";
import { onFileChosen } from "./files.js";

// Enough for Python to see that a file is over its limit, without reading a huge one whole.
const MOST_BYTES_READ = 32_000_001;

/** @param {Send} send */
export function listenToBackup(send) {
  const tell = (/** @type {string} */ text) => setText(byId("backup-outcome"), text);
  byId("backup").addEventListener("opening", () => tell(""));

  byId("export").addEventListener("click", async () => {
    const { file = "" } = await send({ type: "export" });
    const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
    const download = `demilune-${new Date().toISOString().slice(0, 10)}.json`;
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(_("Saved as {name}.", { name: download }));
  });

  onFileChosen("import", "import-file", MOST_BYTES_READ, tell, async (data) => {
    const { refusal, imported } = await send({ type: "import_file", data });
    tell(refusal ?? imported ?? "");
  });
}
