// Shows where a card could go, with a see-through copy that travels there and fades, a few times.

/** @import { Stop } from "./motion.js" */
import { element } from "../../dom.js";
import { faceOf } from "../faces.js";
import { transformTo } from "../sprite.js";
import { pace } from "./pace.js";

const TRIPS = { duration: 2000, iterations: 3 };

/** It does not rest there, where it would hide the card that it goes on.
 * @param {Stop} from @param {Stop} to */
export function ghostOf(from, to) {
  const ghost = element("div", { class: "ghost", "aria-hidden": "true" }, faceOf(from.card));
  ghost.style.setProperty("--w", `${from.width}px`);
  ghost.style.setProperty("--h", `${from.height}px`);
  const corner = { ...from, x: 0, y: 0, tilt: 0 };
  const [here, there] = [pace() ? from : to, to].map((stop) => transformTo(corner, stop));
  const frames = [
    { transform: here, opacity: 0 },
    { opacity: 0.7, offset: 0.08 },
    { transform: there, opacity: 0.55, offset: 0.42 },
    { opacity: 0, offset: 0.62 },
    { transform: there, opacity: 0 },
  ];
  ghost.animate(
    frames.map((frame) => ({ ...frame, easing: "ease-in-out" })),
    TRIPS,
  );
  return ghost;
}
