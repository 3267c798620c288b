// A line of help the first time a game is opened. It goes when dismissed, or at the first move.

/** @import { View } from "../../../types" */
import { byId } from "../../../dom.js";
import { recall, remember } from "../../../engine/page-storage.js";

const introduced = new Set(Object.keys(recall("introduced") ?? {}));

/** @param {string} game */
function dismiss(game) {
  introduced.add(game);
  remember("introduced", Object.fromEntries([...introduced].map((id) => [id, true])));
  byId("how-to").hidden = true;
}

/** @param {View} view */
export function drawHowTo({ game, moves }) {
  if (moves && !introduced.has(game)) dismiss(game);
  byId("got-it").onclick = () => dismiss(game);
  byId("how-to").toggleAttribute("hidden", introduced.has(game));
}
