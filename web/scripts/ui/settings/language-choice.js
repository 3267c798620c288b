// The choice of language in Settings. The page loads again, and translate-page.js takes it up.

/** @import { Storage } from "../../engine/storage.js" */
/** @import { Table } from "../../engine/table.js" */
import { byId, say } from "../../dom.js";
import { recall, remember, rememberInTab } from "../../engine/page-storage.js";
import { _ } from "../../messages.js";
import { onOpening, openSheet } from "../shared/sheets.js";
import { drawSettings } from "./settings.js";

const PATIENCE_MS = 20_000;

/** @param {string | undefined} file */
async function canFetch(file) {
  if (!file) return true;
  const response = await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  return Boolean(response?.ok);
}

/** To the player, Settings has stayed open. */
function reopenSettings() {
  history.replaceState({ ...history.state, inSettings: false }, "");
  drawSettings(recall("look") ?? {});
  byId("open-menu").focus(); // so that closing the sheet has somewhere to put the focus
  openSheet("settings");
  byId("language").focus();
}

/** @param {Table} table @param {Storage} storage */
export function listenToLanguage(table, storage) {
  const field = /** @type {HTMLSelectElement} */ (byId("language"));
  const confirm = byId("confirm-language");
  const { translator } = window;
  if (!translator) return byId("settings-language").remove();

  /** @param {string} complaint */
  function show(complaint = "") {
    field.value = recall("language") ?? "";
    confirm.hidden = true;
    say("language-error", complaint);
  }

  /** @param {string} choice */
  function change(choice) {
    if (!(storage.saveAll() && remember("language", choice))) {
      rememberInTab("language", null); // translate-page.js does not look there
      return show(
        _(
          "Changing the language reloads the page, so it has to wait until your game can be saved.",
        ),
      );
    }
    history.replaceState({ ...history.state, inSettings: true }, "");
    location.reload();
  }

  async function choose() {
    const choice = field.value;
    const isThere = await canFetch(translator?.fileFor(choice));
    if (choice !== field.value) return;
    if (isThere) table.afterMoves(() => change(choice));
    else show(_("That language could not be fetched. Check the connection."));
  }

  // An arrow or a letter changes a closed list at once, though the player is only looking.
  let isBrowsing = false;
  field.addEventListener("keydown", ({ key, altKey }) => {
    isBrowsing = !altKey && !["Enter", " ", "F4"].includes(key);
    if (key === "Enter" && !confirm.hidden) choose();
  });
  field.addEventListener("keyup", () => {
    isBrowsing = false;
  });
  field.addEventListener("change", () => {
    confirm.hidden = !isBrowsing || field.value === (recall("language") ?? "");
    if (!isBrowsing) choose();
  });
  confirm.addEventListener("click", choose);
  onOpening("settings", () => show());
  if (history.state?.inSettings) reopenSettings();
}
