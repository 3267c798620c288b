// A first visit that names no game begins with the choice of one, while Python loads.

import { byId, closest } from "../dom.js";
import { hasData } from "../engine/storage.js";
import { openDialog } from "./dialogs.js";
import { drawTitle } from "./header.js";

// Other sites add parameters of their own to a link.
const NAMES_A_GAME = /[?&#](game|family|deal|daily|new|board)\b/;

export function welcome() {
  if (hasData() || NAMES_A_GAME.test(location.search + location.hash)) return;
  byId("welcome").addEventListener("click", (event) => {
    const tile = closest(event, "[data-game]");
    if (!tile) return;
    // Python then opens on this game, and so does a reload before it has.
    history.replaceState(null, "", `?game=${tile.dataset.game}`);
    drawTitle(tile.querySelector("b")?.textContent ?? "");
  });
  openDialog("welcome");
}
