// Starts the game, and has each part of the page listen.

import "./language.js";
import { App } from "./app.js";
import { BoardPointer } from "./board/pointer.js";
import { Pointers } from "./input/pointers.js";
import { listenToSound } from "./sound/speaker.js";
import { listenToBackup } from "./ui/backup.js";
import { listenToCarryOver } from "./ui/carry-over.js";
import { listenToChooseDeal } from "./ui/choose-deal.js";
import { listenToCopy } from "./ui/copy.js";
import { listenToDaily } from "./ui/daily.js";
import { listenToDealMap } from "./ui/deal-map.js";
import { listenToDialogs } from "./ui/dialogs.js";
import { listenToEnter } from "./ui/enter.js";
import { listenToFullscreen } from "./ui/fullscreen.js";
import { listenToHeader } from "./ui/header.js";
import { listenToInstall } from "./ui/install.js";
import { listenToKeySheet } from "./ui/key-sheet.js";
import { listenToKeys } from "./ui/keys.js";
import { listenToLanguage } from "./ui/language-choice.js";
import { listenToLevels } from "./ui/levels.js";
import { listenToMyGames } from "./ui/my-games.js";
import { listenToPause } from "./ui/pause.js";
import { listenToPreview } from "./ui/preview.js";
import { listenToSettings } from "./ui/settings.js";
import { listenToShare } from "./ui/share.js";
import { listenToSkipping } from "./ui/skipping.js";
import { listenToStatistics } from "./ui/statistics.js";
import { listenToWin } from "./ui/win.js";

function start() {
  const app = new App();
  const { screen, storage, table } = app;
  app.start();

  const onBoard = new BoardPointer(screen.board, screen.hand, {
    isAhead: () => app.isAhead,
    later: (gesture, card) => app.makeLater(gesture, card),
  });
  const pointers = new Pointers(onBoard, () => Boolean(screen.board.view?.settings.slow_hands));
  listenToKeys({ ...screen, table, pointers });
  listenToPause();
  listenToDialogs();
  listenToFullscreen();
  listenToInstall();
  listenToKeySheet(screen.board);
  listenToShare(screen.board);
  listenToSkipping(screen.board);
  listenToSound(() => Boolean(screen.board.view?.settings.sound));
  listenToBackup(table.send);
  listenToCarryOver(table.send);
  listenToChooseDeal(table.send);
  listenToCopy(table.send);
  listenToDaily(table.send);
  listenToDealMap(table.send);
  listenToEnter(table.send);
  listenToHeader(table.send, (id, anyVariant) => app.choose(id, anyVariant));
  listenToLevels(table.send);
  listenToMyGames(table.send);
  listenToPreview();
  listenToSettings(table.send);
  listenToStatistics(table.send);
  listenToWin(table.send);
  listenToLanguage(table, storage);
  // A link that differs only after its # does not load the page again by itself.
  addEventListener("hashchange", () => table.send({ type: "choose", text: location.href }));
}

// first.js has found a file missing, and sees to it.
if (!document.documentElement.hasAttribute("data-incomplete")) start();
