// The pad of cards, which fills a draft's places and names the cards that turn up.

/** @import { Board } from "../../../board/board.js" */
/** @import { Key, View } from "../../../types" */
import { drawIndex } from "../../../board/faces.js";
import { all, byId, element, setAttribute, setChildren } from "../../../dom.js";
import { keyNames } from "../../../input/key-names.js";
import { asks } from "../../shared/requests.js";

/** Kept from view to view, so that one keeps its focus. @type {Map<string, HTMLElement>} */
const buttons = new Map();

/** @param {Key} key @param {boolean} isDraft */
function drawKey({ face, name, state }, isDraft) {
  const button =
    buttons.get(face) ??
    element(
      "button",
      { type: "button", "data-pad": face, "aria-label": name },
      element("span", { "data-shows": face }, drawIndex(face)),
    );
  buttons.set(face, button);
  button.dataset.state = state;
  // A button that is really disabled would drop the focus.
  setAttribute(button, "aria-disabled", state === "gone" ? "true" : null);
  setAttribute(button, "tabindex", state === "gone" ? "-1" : null);
  asks(button, isDraft ? { type: "put_card", face } : { type: "name_card", face });
  return button;
}

/** Before the board, which has the room that this leaves. @param {View} view */
export function drawPad({ pad, needs_pad }) {
  byId("pad").hidden = !pad;
  document.body.classList.toggle("drafting", Boolean(pad?.is_draft));
  document.body.classList.toggle("needs-pad", needs_pad);
  if (!pad) return;
  byId("pad").classList.toggle("few", pad.keys.length < 52);
  setChildren(
    byId("pad-keys"),
    pad.keys.map((key) => drawKey(key, pad.is_draft)),
  );
}

/** @param {Board} board @param {View} view */
export function lightPlace(board, { pad }) {
  board.mark("lit", typeof pad?.lit === "number" ? [pad.lit] : []);
}

/** A rank and then a suit, as in "7h". A ten is "t" or "10". */
export function listenToPad() {
  let rank = "";
  const heard = (/** @type {KeyboardEvent} */ event) => {
    if (byId("pad").hidden || document.querySelector("dialog[open]")) return;
    const typed = keyNames(event)[0].toUpperCase();
    const keys = all("[data-pad]", byId("pad"));
    const whole = keys.find(({ dataset }) => dataset.pad === rank + typed);
    const next = { 0: "T", 1: "A" }[typed] ?? typed;
    rank = keys.some(({ dataset }) => dataset.pad?.[0] === next) ? next : "";
    if (!whole && !rank) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    whole?.click();
  };
  addEventListener("keydown", heard);
}
