// A challenge's two results side by side, in its own dialog and in the win panel.

import { element, setText } from "../dom.js";
/** @import { ChallengeView } from "../types" */
import { tableRow } from "./figures.js";

let drawn = "null";

/** @param {ChallengeView | null} challenge */
export function drawChallenge(challenge) {
  const wanted = JSON.stringify(challenge);
  if (wanted === drawn) return;
  drawn = wanted;
  for (const place of document.querySelectorAll(".comparison")) {
    place.toggleAttribute("hidden", !challenge);
    const rows = challenge?.rows.map(({ label, ours, theirs, better }) =>
      tableRow(
        label,
        better === "ours" ? element("strong", {}, ours) : ours,
        better === "theirs" ? element("strong", {}, theirs) : theirs,
      ),
    );
    place.querySelector("tbody")?.replaceChildren(...(rows ?? []));
    setText(place.children[0], challenge?.verdict ?? "");
  }
}
