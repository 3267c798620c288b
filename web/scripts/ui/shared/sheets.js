// Opening and closing sheets. The browser itself traps the focus and gives it back.

import { byId, closest } from "../../dom.js";
import { catchBack } from "../../engine/place.js";

/** Those that have been opened, the uppermost last. @type {HTMLDialogElement[]} */
let opened = [];

export const sheetOf = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

export function closeSheets() {
  // From the top down, so that the focus is handed back the way that it came.
  for (const sheet of [...opened].reverse()) sheet.close();
}

/** It lies over any other but the menu. @param {string} id */
export function openSheet(id) {
  const sheet = sheetOf(id);
  sheetOf("menu").close();
  if (sheet.open) return;
  opened = [...opened.filter(({ open }) => open), sheet];
  for (const outcome of sheet.querySelectorAll(".outcome, .error")) outcome.textContent = "";
  sheet.dispatchEvent(new Event("opening"));
  sheet.showModal();
  sheet.scrollTop = 0;
  // Nobody asked for that one, so Back has to leave the site.
  if (id !== "welcome") catchBack();
}

/** @param {string} id @param {() => void} fillIn */
export const onOpening = (id, fillIn) => byId(id).addEventListener("opening", fillIn);

/** For the system's Back. @returns {boolean} Whether there was a sheet to close. */
export function closeUppermost() {
  const [uppermost, under] = opened.filter(({ open }) => open).reverse();
  uppermost?.close();
  if (under) catchBack();
  return Boolean(uppermost);
}

export function listenToSheets() {
  // A press that began inside, as when selecting text, does not count as one on the backdrop.
  let pressedBackdrop = false;
  addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target instanceof HTMLDialogElement;
  });
  addEventListener("click", (event) => {
    const { opens, close, jumps } =
      closest(event, "[data-opens], [data-close], [data-jumps]")?.dataset ?? {};
    const within = /** @type {HTMLDialogElement | null} */ (closest(event, "dialog"));
    const isBackdrop = pressedBackdrop && closest(event, ".sheet") === event.target;
    if (opens) openSheet(opens);
    else if (jumps) goTo(byId(jumps).querySelector("h3"));
    else if (close === "all") closeSheets();
    else if (isBackdrop || close === "") within?.close();
  });
}

/** Bring a part of a sheet to its top. @param {HTMLElement | null} heading */
export function goTo(heading) {
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
