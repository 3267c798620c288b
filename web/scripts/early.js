// Runs on every page before it is painted, so that none flashes in the wrong theme.

import { recall } from "./engine/storage.js";
import { applyLook } from "./ui/look.js";

applyLook(recall("look") ?? {});
