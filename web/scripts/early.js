// Runs on every page before it is painted.

import "./language.js";
import { recall } from "./engine/storage.js";
import { _ } from "./messages.js";
import { applyLook } from "./ui/look.js";
import { showState } from "./ui/startup.js";

applyLook(recall("look") ?? {});
document.documentElement.toggleAttribute("data-in-progress", recall("in-progress") === true);

// If the main script cannot load, nothing else is left to say so.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const retry = () => fetch(target.src, { cache: "reload" }).finally(() => location.reload());
    const name = target.src.split("/").pop() ?? "";
    const cause = _("The file {name} is missing, or is not served as JavaScript.", { name });
    showState("failed", cause, retry);
  },
  true,
);
