// Installing the app, and asking the browser to keep its data.

import { byId } from "../dom.js";
import { recall, remember } from "../engine/storage.js";
import { openDialog } from "./dialogs.js";

/** Some browsers ask the player, so this waits until there is something worth keeping. */
export function askToKeepData() {
  if (recall("asked to persist")) return;
  remember("asked to persist", true);
  navigator.storage?.persist?.().catch(() => {});
}

export function listenToInstall() {
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let invitation;
  const button = byId("install");
  button.hidden = matchMedia("(display-mode: standalone)").matches;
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
    else openDialog("how-to-install");
    invitation = undefined;
  });
}
