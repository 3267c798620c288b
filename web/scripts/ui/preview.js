// A few real cards in the Appearance dialog, dealt again at each change.

import { FACE_DOWN, hasLargeRanks, sizeCards } from "../board/faces.js";
import { cardOfWidth } from "../board/geometry.js";
import { Sprite } from "../board/sprite.js";
import { byId } from "../dom.js";

/** @import { Settings } from "../types" */

const FACES = [FACE_DOWN, "AS", "TD", "QC", "KH"];
const PITCH = 1.12;
const BETWEEN_CARDS_MS = 110;

/** @type {Settings} */
let shown = {};

/** @param {Settings} settings */
export function drawPreview(settings) {
  shown = settings;
  const preview = byId("preview");
  if (!preview.closest("dialog[open]")) return;
  const { clientWidth, clientHeight } = preview;
  const width = Math.floor(Math.min(clientWidth / (FACES.length + 1.2), clientHeight / 1.7));
  const card = { ...cardOfWidth(width, hasLargeRanks(settings)), height: Math.round(width * 1.4) };
  sizeCards(preview, card);
  preview.classList.toggle("roomy", card.roomy);
  const left = (clientWidth - width * (1 + PITCH * (FACES.length - 1))) / 2;
  const deck = { x: left, y: (clientHeight - card.height) / 2, depth: 0 };
  preview.replaceChildren();
  FACES.forEach((face, index) => {
    const sprite = new Sprite(index);
    const spot = { ...card, ...deck, x: left + index * width * PITCH };
    sprite.show({ face, piece: null });
    // The deck lies on top of the cards that it has yet to deal.
    sprite.put({ ...spot, tilt: 0 }, FACES.length - index);
    preview.append(sprite.button);
    sprite.flyFrom(deck, index * BETWEEN_CARDS_MS, null);
  });
}

/** It has no size until its dialog opens. */
export function listenToPreview() {
  new ResizeObserver(() => drawPreview(shown)).observe(byId("preview"));
}
