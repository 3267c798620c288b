// The game picker. The build writes its buttons from Python's list of games.

/** @import { Send, View } from "../types" */
import { byId, closest, setAttribute, setText } from "../dom.js";

/** @param {Send} send */
export function listenToPicker(send) {
  byId("games").addEventListener("click", (event) => {
    const game = closest(event, "[data-game]")?.dataset.game;
    if (game) send({ type: "resume", game });
  });
}

/** @param {View} view */
export function drawPicker({ game, title }) {
  setText(byId("game-title"), title);
  for (const button of byId("games").querySelectorAll("[data-game]")) {
    setAttribute(button, "aria-current", button.getAttribute("data-game") === game ? "true" : null);
  }
}
