// My games: every unfinished deal and any unreadable entry, to resume or discard.

import { all, byId, fill, say, stamp } from "../../dom.js";
/** @import { Board } from "../../board/board.js" */
/** @import { Drawing, GameList, ListedGame, Send } from "../../types" */
import { shortDate } from "../../formats.js";
import { _, listed } from "../../messages.js";
import { showDrawing } from "../shared/drawing.js";
import { closeSheets, onOpening, openSheet } from "../shared/sheets.js";

// A keen player may have left thousands of games.
const MORE_AT_ONCE = 20;

/** @param {Board} board @param {Send} send */
export function listenToMyGames(board, send) {
  const holder = byId("game-lists");
  /** How many more than at first the player has asked to see. */
  let more = 0;
  /** By each game's key. @type {Record<string, Drawing | undefined>} */
  let drawings = {};

  /** @param {ListedGame[]} games @param {string} warning @param {string} cost */
  function askToDiscard(games, warning, cost) {
    fill(byId("discard"), { warning, cost });
    byId("confirm-discard").onclick = async () => {
      const { refusal } = await send({ type: "discard", keys: games.map(({ key }) => key) });
      draw(refusal);
      byId("games-title").focus();
    };
    openSheet("discard");
  }

  /** @param {ListedGame} game */
  function row(game) {
    const { key, name, played } = game;
    const facts = played ? [...game.facts, shortDate(played)] : game.facts;
    const action = game.resumes ? _("Resume") : "";
    const item = stamp("listed-game", { action, name, facts: facts.join(" · ") });
    const [resume, bin] = all("button", item);
    item.dataset.key = key;
    resume.toggleAttribute("disabled", !game.resumes);
    resume.onclick = async () => {
      const { refusal } = await send({ type: "resume_saved", key });
      refusal ? draw(refusal) : closeSheets();
    };
    const warning = _("This erases {game}, and cannot be undone.", { game: name });
    bin.ariaLabel = _("Discard {game}", { game: listed([name, ...facts]) });
    bin.onclick = () => askToDiscard([game], warning, game.discard_cost);
    return item;
  }

  /** @param {GameList} list @param {ListedGame[]} shown */
  function section(list, shown) {
    const made = stamp("game-list", list);
    const [discardAll, rows] = all("button, ul", made);
    discardAll.hidden = !list.discard_all;
    discardAll.onclick = () => askToDiscard(list.games, list.discard_all, list.discard_cost);
    rows.append(...shown.map(row));
    return made;
  }

  async function draw(refusal = "") {
    const { my_games = [], view } = await send({ type: "my_games" });
    let room = view.unfinished + more;
    const sections = my_games.flatMap((list) => {
      const shown = list.games.slice(0, list.aside && !more ? 0 : room);
      room -= shown.length;
      return shown.length ? [section(list, shown)] : [];
    });
    holder.replaceChildren(...sections);
    const rows = all("li", holder);
    say("my-games-outcome", refusal);
    byId("my-games").hidden = !my_games.length && !refusal;
    byId("my-games").classList.toggle("unfolded", more > 0);
    byId("more-games").hidden = rows.length === my_games.flatMap(({ games }) => games).length;
    // One at a time, so that a press never waits for many.
    for (const item of rows) {
      if (!item.isConnected || !item.closest("[open]")) return;
      const key = String(item.dataset.key);
      drawings[key] ??= (await send({ type: "draw_saved", key })).drawing;
      showDrawing(all("svg", item)[0], drawings[key]);
    }
  }

  onOpening("games", () => {
    // Their room is kept, so that the games below do not move from under a finger.
    holder.style.setProperty("--rows", String(board.view?.unfinished ?? 0));
    holder.replaceChildren();
    byId("my-games").hidden = !board.view?.unfinished;
    [more, drawings] = [0, {}];
    draw();
  });
  byId("more-games").addEventListener("click", () => {
    more += MORE_AT_ONCE;
    draw();
  });
}
