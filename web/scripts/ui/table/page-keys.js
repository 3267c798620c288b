// The keys that are the same in every game, and that the page answers without Python.

import { byId } from "../../dom.js";
import { _ } from "../../messages.js";
import { toggleFullscreen } from "../settings/display.js";
import { openSheet } from "../shared/sheets.js";

/** @returns {{ keys: string[], label: string, use: () => void }[]} */
export const pageKeys = () => [
  { keys: ["p"], label: _("Pause"), use: () => openSheet("pause") },
  { keys: ["=", "f10"], label: _("Menu"), use: () => openSheet("menu") },
  { keys: ["f1"], label: _("Guide"), use: () => byId("guide").click() },
  { keys: ["f"], label: _("Full screen"), use: toggleFullscreen },
  { keys: ["?"], label: _("This list"), use: () => openSheet("keys") },
];
