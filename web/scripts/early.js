// Runs on every page before it is painted.

import "./language.js";
import { recall } from "./engine/page-storage.js";
import { applyLook } from "./ui/settings/look.js";

applyLook(recall("look") ?? {});
document.documentElement.toggleAttribute("data-in-progress", recall("in-progress") === true);
