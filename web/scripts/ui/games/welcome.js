// A first visit that names no game begins with the choice of one, while Python loads.

import { byId } from "../../dom.js";
import { namesAGame } from "../../engine/openings.js";
import { recall, remember } from "../../engine/page-storage.js";
import { hasData } from "../../engine/storage.js";
import { openSheet } from "../shared/sheets.js";

// Python deals a game behind the choice, so stored data does not show that one has been made.
const UNDECIDED = "choosing a game";

export const isChoosing = () => byId("welcome").hasAttribute("open");

/** @param {() => void} chosen Told when the player has picked a game, or closed the choice. */
export function welcome(chosen) {
  const isWanted = !namesAGame() && (!hasData() || recall(UNDECIDED));
  remember(UNDECIDED, isWanted ? true : null);
  if (!isWanted) return;
  byId("welcome").addEventListener("close", () => {
    if (document.documentElement.dataset.state === "failed") return;
    remember(UNDECIDED, null);
    chosen();
  });
  openSheet("welcome");
}
