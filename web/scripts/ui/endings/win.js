// A win: the cards celebrate on the bare table, and then a low panel gives the result.

import { CELEBRATIONS, cascade } from "../../board/animation/celebrations.js";
import { pace } from "../../board/animation/pace.js";
import { paintTrail } from "../../board/animation/trail.js";
import { FACE_DOWN } from "../../board/faces.js";
import { afterPaint, byId, say } from "../../dom.js";
import { recall, remember } from "../../engine/page-storage.js";
import { play } from "../../sound/speaker.js";
import { figure } from "../shared/figures.js";
/** @import { Board } from "../../board/board.js" */
/** @import { Reply } from "../../types" */
import { openSheet } from "../shared/sheets.js";

/** @param {Board} board */
const allLanded = ({ sprites }) => Promise.all([...sprites.values()].map(({ landed }) => landed));

/** Each win has the next, starting with the cascade. @param {Board} board */
function celebrate(board) {
  const turn = Number(recall("celebrations")) || 0;
  remember("celebrations", turn + 1);
  const celebration = CELEBRATIONS[turn % CELEBRATIONS.length] ?? cascade;
  const { left, top, width, height } = board.root.getBoundingClientRect();
  const fromTheTop = board.piles
    .flatMap(({ cards }) => cards.map((card, depth) => ({ ...card, above: cards.length - depth })))
    .filter(({ face }) => face !== FACE_DOWN)
    .sort((a, b) => a.above - b.above);
  const cards = board.stopsOf(fromTheTop.map(({ id }) => id));
  const stage = { width, height, left: -left, right: innerWidth - left, bottom: innerHeight - top };
  const tracks = celebration(cards, stage, Math.random);
  board.play(tracks);
  if (celebration === cascade) paintTrail(board, tracks, -left);
}

/** @param {Reply} reply */
function openPanel({ heading = "", figures = [], bests = [], clean }) {
  const drawn = figures.map(({ label, value, note }) => figure(label, value, note));
  say("win-title", heading);
  byId("win-figures").replaceChildren(...drawn);
  byId("win-clean").hidden = !clean;
  say("win-bests", bests.join(" · "));
  if (!document.querySelector("dialog[open]")) openSheet("win");
}

/** The win that is being shown. @type {{ isSkipped?: boolean } | undefined} */
let showing;

/** A lesson's win has no panel. @param {Board} board @param {Reply} reply */
export async function showWin(board, reply) {
  const { view } = reply;
  /** @type {typeof showing} */
  const win = {};
  showing = win;
  // The player need not wait for the cards, and may already have undone or dealt again.
  const stands = () =>
    showing === win && board.view?.dealing === view.dealing && board.view.moves === view.moves;
  byId("skip").hidden = !pace();
  await allLanded(board);
  if (stands() && view.settings.sound) play([{ voice: "tune", ms: 0 }]);
  if (stands() && pace() && !win.isSkipped) celebrate(board);
  if (stands()) await allLanded(board);
  // The press that skipped may be a request of its own, such as Undo.
  if (win.isSkipped) await new Promise((done) => afterPaint(() => done(null)));
  if (showing === win) byId("skip").hidden = true;
  if (stands() && reply.bests) openPanel(reply);
}

/** Go straight to the panel, once the cards have been stopped. */
export function skipWin() {
  if (showing) showing.isSkipped = true;
}
