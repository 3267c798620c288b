// Full screen, and the lock on the orientation. Both are the device's own, so Python has no part.

import { all, say } from "../../dom.js";
import { recall, remember } from "../../engine/page-storage.js";
import { hasMouse } from "../../input/mouse.js";
import { _ } from "../../messages.js";
import { isInstalled } from "./install.js";

export async function toggleFullscreen() {
  if (document.fullscreenElement) await document.exitFullscreen();
  else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen();
}

/** A browser allows it only in full screen, or in the installed app. @param {boolean} on */
async function setLock(on) {
  const type = screen.orientation.type.startsWith("portrait") ? "portrait" : "landscape";
  remember("orientation", null);
  if (!on) return screen.orientation.unlock();
  if (!isInstalled() && !document.fullscreenElement) await toggleFullscreen();
  await screen.orientation.lock(type);
  remember("orientation", type);
}

export function listenToDisplay() {
  const [full, lock] = /** @type {HTMLInputElement[]} */ (all("#fullscreen, #orientation"));
  full.parentElement?.toggleAttribute("hidden", !document.fullscreenEnabled);
  // Some builds of WebKit have no orientation at all.
  lock.parentElement?.toggleAttribute("hidden", !screen.orientation?.lock || hasMouse());
  /** The switches show what is so, and the lock holds again whenever it can. */
  const follow = async () => {
    const type = recall("orientation");
    full.checked = Boolean(document.fullscreenElement);
    lock.checked = Boolean(type);
    if (type) await screen.orientation.lock(type).catch(() => (lock.checked = false));
  };
  full.onchange = toggleFullscreen;
  lock.onchange = async () => {
    say("orientation-outcome", "");
    await setLock(lock.checked).catch(() =>
      say("orientation-outcome", _("This browser would not lock it.")),
    );
    follow();
  };
  document.addEventListener("fullscreenchange", follow);
  follow();
}
