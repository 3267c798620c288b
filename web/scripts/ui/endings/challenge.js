// A challenge's two results side by side, in its own sheet and in the win panel.

import { all, element, redraw, setText } from "../../dom.js";

/** @import { ChallengeView } from "../../types" */

const places = all(".comparison");

/** @param {ChallengeView["rows"][number]} compared */
function row(compared) {
  const cell = (/** @type {"ours" | "theirs"} */ side) =>
    element("td", {}, element(compared.better === side ? "strong" : "span", {}, compared[side]));
  const heading = element("th", { scope: "row" }, compared.label);
  return element("tr", {}, heading, cell("ours"), cell("theirs"));
}

/** @param {ChallengeView | null} challenge */
export function drawChallenge(challenge) {
  for (const place of places) {
    place.toggleAttribute("hidden", !challenge);
    redraw(all("tbody", place)[0], challenge?.rows.map(row) ?? []);
    setText(place.children[0], challenge?.verdict ?? "");
  }
}
