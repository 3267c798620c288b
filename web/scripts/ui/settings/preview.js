// A few real cards at the top of Settings, dealt again at each change.

import { planDeal } from "../../board/animation/motion.js";
import { pace } from "../../board/animation/pace.js";
import { FACE_DOWN, hasLargeRanks, sizeCards } from "../../board/faces.js";
import { cardOfSize } from "../../board/geometry.js";
import { Sprite } from "../../board/sprite.js";
import { byId } from "../../dom.js";

/** @import { Settings } from "../../types" */

const FACES = [FACE_DOWN, "AS", "TD", "QC", "KH"];
const PITCH = 1.12;

/** @type {Settings} */
let shown = {};

/** @param {Settings} settings */
export function drawPreview(settings) {
  shown = settings;
  const preview = byId("preview");
  if (!preview.closest("dialog[open]")) return;
  const { clientWidth, clientHeight } = preview;
  const width = Math.floor(Math.min(clientWidth / (FACES.length + 1.2), clientHeight / 1.7));
  const card = cardOfSize(width, Math.round(width * 1.4), hasLargeRanks(settings));
  sizeCards(preview, card);
  preview.classList.toggle("roomy", card.roomy);
  const left = (clientWidth - width * (1 + PITCH * (FACES.length - 1))) / 2;
  const deck = { x: left, y: (clientHeight - card.height) / 2, width, height: card.height };
  const stops = FACES.map((face, n) => {
    const spot = { ...deck, x: left + n * width * PITCH, tilt: 0 };
    return { ...spot, pile: face, layer: 0, topmost: true, card: { face, piece: null } };
  });
  const tracks = planDeal(new Map(stops.entries()), deck);
  const cards = stops.map((stop, n) => {
    const [sprite, track] = [new Sprite(n, stop), tracks.get(n)];
    if (track && pace()) sprite.run(track, pace());
    else sprite.land();
    return sprite.button;
  });
  preview.replaceChildren(...cards);
}

/** It has no size until its sheet opens. */
export function listenToPreview() {
  new ResizeObserver(() => drawPreview(shown)).observe(byId("preview"));
}
