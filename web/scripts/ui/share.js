// Shares a link through the system's sheet, or failing that, the clipboard.

import { byId, setText } from "../dom.js";
/** @import { Board } from "../board/board.js" */
import { _ } from "../messages.js";
import { note } from "./notes.js";

/** @param {string} address @param {string} title
 * @returns {Promise<string>} What to tell the player, if anything. */
export async function share(address, title) {
  const url = new URL(address, location.href).href;
  try {
    await navigator.share({ title, url });
    return "";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(url);
    return _("Link copied.");
  } catch {
    return _("Copy this link: {url}", { url });
  }
}

/** @param {Board} board */
export function listenToShare(board) {
  for (const button of document.querySelectorAll("[data-share]")) {
    button.addEventListener("click", async () => {
      const outcome = await share(board.view?.address ?? "", document.title);
      if (button.closest("#win")) setText(byId("win-shared"), outcome);
      else if (outcome) note(outcome);
    });
  }
}
