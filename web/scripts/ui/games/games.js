// The choice of games, whose buttons the build writes.

import { all, closest, setAttribute } from "../../dom.js";
import { closeSheets } from "../shared/sheets.js";

/** @param {HTMLElement} form @returns {Record<string, string>} By the choices' values, in a row. */
const gamesOf = (form) => JSON.parse(form.dataset.games ?? "{}");

/** @param {HTMLElement} form */
function chosenIn(form) {
  const choices = all("input:checked", form).map((input) => input.getAttribute("value"));
  return gamesOf(form)[choices.join("")];
}

/** @param {(game: string, anyVariant: boolean) => void} choose */
export function listenToGames(choose) {
  addEventListener("click", (event) => {
    const form = closest(event, ".house-rules button")?.parentElement;
    const { game = form && chosenIn(form), anyVariant } =
      closest(event, "[data-game]")?.dataset ?? {};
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
  const isListed = all("#games [aria-current][data-game]").length > 0;
  for (const form of all(".house-rules")) {
    const [choices] = Object.entries(gamesOf(form)).find(([, id]) => id === game) ?? [];
    all("fieldset", form).forEach((rule, n) => {
      const input = rule.querySelectorAll("input")[Number(choices?.[n])];
      if (input) input.checked = true;
    });
    setAttribute(form, "aria-current", choices && !isListed ? "true" : null);
  }
  for (const fold of all("#games details")) {
    fold.toggleAttribute("open", Boolean(fold.querySelector("[aria-current]")));
  }
}
