// A challenge's two results side by side, in its own sheet and in the win panel.

import { all, element, setText } from "../../dom.js";

/** @import { ChallengeView } from "../../types" */

let drawn = "null";

/** @param {ChallengeView["rows"][number]} compared */
function row(compared) {
  const cell = (/** @type {"ours" | "theirs"} */ side) =>
    element("td", {}, element(compared.better === side ? "strong" : "span", {}, compared[side]));
  const heading = element("th", { scope: "row" }, compared.label);
  return element("tr", {}, heading, cell("ours"), cell("theirs"));
}

/** @param {ChallengeView | null} challenge */
export function drawChallenge(challenge) {
  const wanted = JSON.stringify(challenge);
  if (wanted === drawn) return;
  drawn = wanted;
  for (const place of all(".comparison")) {
    place.toggleAttribute("hidden", !challenge);
    all("tbody", place)[0].replaceChildren(...(challenge?.rows.map(row) ?? []));
    setText(place.children[0], challenge?.verdict ?? "");
  }
}
