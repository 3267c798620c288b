// Joins the parts of the page together.

import { listenToPointer } from "./board/pointer.js";
import { byId } from "./dom.js";
import { Solver } from "./engine/solver.js";
import { jot, recall, Storage } from "./engine/storage.js";
import { Table } from "./engine/table.js";
import { listenToChooseDeal } from "./ui/choose-deal.js";
import { listenToDialogs, openDialog } from "./ui/dialogs.js";
import { listenToFullscreen, toggleFullscreen } from "./ui/fullscreen.js";
import { listenToHeader } from "./ui/header.js";
import { listenToKeySheet } from "./ui/key-sheet.js";
import { listenToKeys } from "./ui/keys.js";
import { note } from "./ui/messages.js";
import { Screen } from "./ui/screen.js";
import { listenToSettings } from "./ui/settings.js";
import { listenToShare } from "./ui/share.js";
import { showProgress, showState } from "./ui/startup.js";
import { listenToStatistics } from "./ui/statistics.js";
import { listenToWin } from "./ui/win.js";

const storage = new Storage(
  (saving) => saving || note("This browser is not saving your game."),
  () => table.send({ type: "sync" }),
);
const solver = new Solver((finding) => table.send({ type: "searched", finding }));
/** @type {Table} */
const table = new Table(storage, {
  clock: () =>
    screen.board.view ? screen.clock.reading : (recall("clock") ?? screen.clock.reading),
  show: (reply, request) => {
    screen.show(reply, request);
    solver.want(reply.jobs);
  },
  state: showState,
  progress: showProgress,
});
const screen = new Screen(table.send);

table.start();
listenToPointer(screen.board, screen.hand);
listenToKeys({ ...screen, table }, { f: toggleFullscreen, "?": () => openDialog("keys") });
listenToDialogs();
listenToChooseDeal(table.send);
listenToSettings(table.send);
listenToHeader(table.send);
listenToStatistics(table.send);
listenToKeySheet(screen.board);
listenToShare(screen.board);
listenToWin(table.send);
listenToFullscreen();
byId("retry").addEventListener("click", () => location.reload());
// There is no time for a word with Python when the page goes, so the clock is jotted down here.
addEventListener("pagehide", () => screen.board.view && jot("clock", screen.clock.reading));
