// Installing the app.

import { byId } from "../../dom.js";
import { isWebKit } from "../../platform.js";
import { openSheet } from "../shared/sheets.js";

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

export function listenToInstall() {
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let invitation;
  const button = byId("install");
  button.hidden = isInstalled();
  byId(isWebKit() ? "install-elsewhere" : "install-in-safari").hidden = true;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    invitation = event;
  });
  addEventListener("appinstalled", () => {
    button.hidden = true;
    navigator.storage?.persist?.().catch(() => {});
  });
  button.addEventListener("click", () => {
    // Safari and Firefox never invite, so there the player is told how.
    if (invitation?.prompt) invitation.prompt();
    else openSheet("how-to-install");
    invitation = undefined;
  });
}
