// The review of a game. Python sends it again each time the solver has learnt more.

import { byId, element, setText } from "../dom.js";
/** @import { Review, Send } from "../types" */
import { _ } from "../messages.js";
import { share } from "./share.js";
import { figureList } from "./statistics.js";

/** @param {Review} review */
export function drawReview({ done, timeline, verdict, turning_point, your_moves, solver_moves }) {
  const stretches = timeline.filter(({ positions }) => positions);
  const swatch = (/** @type {string} */ outlook) => element("span", { "data-outlook": outlook });
  const bars = stretches.map(({ outlook, positions }) => {
    const bar = swatch(outlook);
    bar.style.flexGrow = String(positions);
    return bar;
  });
  byId("timeline").replaceChildren(...bars);
  byId("timeline-key").replaceChildren(
    ...stretches.map(({ outlook, label }) => element("li", {}, swatch(outlook), label)),
  );
  setText(byId("review-verdict"), verdict);
  byId("turning-point").hidden = !turning_point;
  setText(byId("played"), turning_point?.played ?? "");
  setText(byId("better"), turning_point?.better ?? "");
  byId("go-back").dataset.turn = String(turning_point?.turn);
  const figures = figureList([
    [_("Your moves"), your_moves],
    [_("The solver's win"), done ? solver_moves : "…"],
  ]);
  byId("review-figures").replaceChildren(...figures);
}

/** @param {Send} send */
export function listenToReview(send) {
  byId("review").addEventListener("opening", () => {
    setText(byId("replay-shared"), "");
    send({ type: "review" });
  });
  byId("go-back").addEventListener("click", () => {
    send({ type: "go_to", turn: Number(byId("go-back").dataset.turn) });
  });
  byId("share-replay").addEventListener("click", async () => {
    const { link = "" } = await send({ type: "replay_link" });
    setText(byId("replay-shared"), await share(link, document.title));
  });
}
