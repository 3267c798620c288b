// The map of a series of deals. It opens on tiles of a thousand, which open on hundreds and then
// on single deals, so it never has more than a hundred buttons.

import { byId, closest, element, say, svg } from "../../dom.js";
/** @import { Send } from "../../types" */
import { numeral } from "../../formats.js";
import { _ } from "../../messages.js";
import { asks } from "../shared/requests.js";
import { onOpening } from "../shared/sheets.js";

/** Each level's tile: how many deals it holds, and how many go across its picture. */
const TILES = [
  { deals: 1000, across: 50 },
  { deals: 100, across: 20 },
  { deals: 1, across: 1 },
];
/** @type {Record<string, string>} */
const STATES = { w: "won", l: "lost", b: "begun", ".": "untried" };

/** @param {string} marks @param {string} mark */
const count = (marks, mark) => marks.split(mark).length - 1;

/** A square for each deal, drawn as one path for each state.
 * @param {string} marks @param {number} across */
function picture(marks, across) {
  const paths = [..."wlb"].map((mark) => {
    let d = "";
    for (let row = 0; row * across < marks.length; row++) {
      const runs = marks.slice(row * across, (row + 1) * across).matchAll(RegExp(`${mark}+`, "g"));
      for (const run of runs) d += `M${run.index} ${row}v1h${run[0].length}v-1z`;
    }
    return svg("path", { d, "data-mark": STATES[mark] });
  });
  const viewBox = `0 0 ${across} ${marks.length / across}`;
  return svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, ...paths);
}

/** @param {string} marks */
const tally = (marks) =>
  _("Won: {won}. Lost: {lost}.", {
    won: numeral(count(marks, "w")),
    lost: numeral(count(marks, "l")),
  });

/** @param {number} first @param {string} marks */
const range = (first, marks) => _("{first}–{last}", { first, last: first + marks.length - 1 });

/** @param {number} first @param {string} marks @param {number} across */
function tile(first, marks, across) {
  const spoken = _("{deals}. {tally}", { deals: range(first, marks), tally: tally(marks) });
  const attributes = { type: "button", "data-first": String(first), "aria-label": spoken };
  return element("button", attributes, picture(marks, across), String(first));
}

/** @param {number} deal @param {string} mark */
function dealButton(deal, mark) {
  /** @type {Record<string, string>} */
  const spoken = {
    w: _("Deal {deal}, won", { deal }),
    l: _("Deal {deal}, lost", { deal }),
    b: _("Deal {deal}, begun", { deal }),
  };
  const button = element("button", { type: "button", "data-mark": STATES[mark] }, String(deal));
  asks(button, { type: "replay", deal, game: byId("map-tiles").dataset.of });
  button.ariaLabel = spoken[mark] ?? _("Deal {deal}", { deal });
  return button;
}

/** @param {Send} send */
export function listenToDealMap(send) {
  let marks = "";
  /** The first deal of each tile that has been opened. @type {number[]} */
  const opened = [];

  function draw() {
    const level = opened.length;
    const first = opened.at(-1) ?? 1;
    const shown = level ? marks.slice(first - 1, first - 1 + TILES[level - 1].deals) : marks;
    const { deals, across } = TILES[level];
    const tiles = Array.from({ length: shown.length / deals }, (_, index) => {
      const own = shown.slice(index * deals, (index + 1) * deals);
      return deals > 1 ? tile(first + index * deals, own, across) : dealButton(first + index, own);
    });
    byId("map-tiles").replaceChildren(...tiles);
    byId("map-tiles").dataset.deals = String(deals);
    // The heading takes the focus, so it is never empty, even before Python has answered.
    say("map-range", shown ? range(first, shown) : "…");
    say("map-tally", shown && tally(shown));
    Object.assign(byId("map-won"), { max: shown.length || 1, value: count(shown, "w") });
    byId("map-back").hidden = !level;
  }

  /** The button that was pressed goes, so the focus needs a new place. */
  function zoom() {
    draw();
    byId("map-range").focus();
  }

  onOpening("map", async () => {
    opened.length = 0;
    draw();
    const { deal_map } = await send({ type: "deal_map" });
    if (!deal_map) return;
    marks = deal_map.marks;
    const deal = deal_map.first_unsolved;
    if (deal) say("first-unsolved", _("First unsolved: #{deal}", { deal }));
    byId("first-unsolved").hidden = !deal;
    byId("all-solved").hidden = Boolean(deal);
    draw();
  });
  byId("map-back").addEventListener("click", () => {
    opened.pop();
    zoom();
  });
  byId("map-tiles").addEventListener("click", (event) => {
    const first = closest(event, "[data-first]")?.dataset.first;
    if (!first) return;
    opened.push(Number(first));
    zoom();
  });
}
