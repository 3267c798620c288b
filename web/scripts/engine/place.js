// Where this tab is: the page's address, the attempt on its table, and what Back does.

/** @import { View } from "../types" */
import { hasMouse } from "../input/mouse.js";

// Outlasts a visit to a guide, which the history's state does not.
const CAME_FROM = "demilune:came-from";

/** @type {[string, string] | undefined} */
let latest;
let isOnSheetsEntry = Boolean(history.state?.sheets);

/** Safari refuses a run of changes to the history, and storage may be blocked.
 * @param {() => void} change */
function unlessRefused(change) {
  try {
    change();
  } catch {
    // The next view, or the next sheet, tries again.
  }
}

/** @param {string} address */
export function setAddress(address, attempt = "") {
  latest = [address, attempt];
  const now = place();
  if (now.query + now.fragment === address && now.attempt === attempt) return;
  unlessRefused(() => history.replaceState({ attempt, sheets: isOnSheetsEntry }, "", address));
}

/** A deal may have several games, and tabs may differ, so the address alone cannot say which.
 * @param {View} view */
export function keepPlace({ address, attempt }) {
  setAddress(address, attempt);
  if (cameFrom() !== attempt) unlessRefused(() => sessionStorage.setItem(CAME_FROM, attempt));
}

function cameFrom() {
  try {
    return sessionStorage.getItem(CAME_FROM) ?? "";
  } catch {
    return "";
  }
}

export function place() {
  const { search: query, hash: fragment } = location;
  return { query, fragment, attempt: history.state?.attempt ?? "", came_from: cameFrom() };
}

/** Adds one entry to the history, for Back to spend on a sheet. Taking it away again would race
 * with the next move, so it stays for every later sheet. */
export function catchBack() {
  // Android closes a sheet by itself, and an entry with no page before it would delay leaving.
  const isAndroid = "CloseWatcher" in window && !hasMouse();
  if (isOnSheetsEntry || (isAndroid && history.length === 1)) return;
  unlessRefused(() => {
    history.replaceState({ ...history.state }, "");
    history.pushState({ ...history.state, sheets: true }, "");
    isOnSheetsEntry = true;
  });
}

/** @param {() => boolean} closeSheet Returns whether there was one.
 * @param {(link: string) => void} follow */
export function listenToHistory(closeSheet, follow) {
  addEventListener("popstate", ({ state }) => {
    const was = isOnSheetsEntry;
    isOnSheetsEntry = Boolean(state?.sheets);
    if (!state || was === isOnSheetsEntry) return;
    // The game may have changed since this entry was left.
    if (latest) setAddress(...latest);
    if (was && !closeSheet()) history.back();
  });
  // A link that differs only after its # does not load the page again by itself.
  addEventListener("hashchange", ({ newURL }) => newURL === location.href && follow(newURL));
}
