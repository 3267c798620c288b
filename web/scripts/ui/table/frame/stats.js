// The row of figures. The view says which are shown, and the others keep their hooks.

import { all, byId, redraw, stamp } from "../../../dom.js";
/** @import { View } from "../../../types" */
import { _ } from "../../../messages.js";

const row = byId("stats");
// A game's counters come between these.
const after = all("#best, #best ~ *", row);
const before = all("[data-figure]", row).filter((figure) => !after.includes(figure));

/** @param {View["counters"][number]} counter */
function drawCounter(counter) {
  const drawn = stamp("counter", counter);
  drawn.dataset.figure = counter.id;
  drawn.children[1].setAttribute("data-stat", counter.id);
  if (counter.out_of) drawn.children[1].setAttribute("data-out-of", String(counter.out_of));
  return drawn;
}

/** @param {View} view */
export function drawStats({ stats, counters, deal, level, controls }) {
  const figures = [...before, ...counters.map(drawCounter), ...after];
  for (const figure of figures) {
    figure.toggleAttribute("hidden", !stats.includes(String(figure.dataset.figure)));
  }
  redraw(row, figures);
  for (const verdict of all('[data-stat="solvable"], [data-stat="winnable"]', row)) {
    verdict.classList.toggle("wordy", String(verdict.textContent).length > 4);
    verdict.classList.toggle("pending", verdict.textContent === _("checking…"));
  }
  // A playback has a Pause of its own.
  byId("may-pause").hidden = controls.some(({ keys }) => keys.includes("p"));
  row.classList.toggle("has-level", Boolean(level));
  row.classList.toggle("crowded", stats.length + Number(deal.length > 6) > 5);
}
