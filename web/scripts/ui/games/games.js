// The choice of games, whose buttons the build writes.

import { all, closest, setAttribute } from "../../dom.js";
import { closeSheets } from "../shared/sheets.js";

/** @param {(game: string, anyVariant: boolean) => void} choose */
export function listenToGames(choose) {
  addEventListener("click", (event) => {
    const { game, anyVariant } = closest(event, "[data-game]")?.dataset ?? {};
    if (!game) return;
    choose(game, anyVariant !== undefined);
    closeSheets();
  });
}

/** @param {string} game The one on the table. */
export function drawGames(game) {
  for (const button of all("#games [data-game]")) {
    setAttribute(button, "aria-current", button.dataset.game === game ? "true" : null);
  }
  for (const fold of all("#games details")) {
    fold.toggleAttribute("open", Boolean(fold.querySelector("[aria-current]")));
  }
}
