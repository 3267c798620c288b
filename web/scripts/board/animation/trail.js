// The copies that bouncing cards leave behind them. There are thousands, so they are painted.

/** @import { Board } from "../board.js" */
/** @import { Stop, Tracks } from "./motion.js" */
/** @import { Sprite } from "../sprite.js" */
import { element } from "../../dom.js";
import { outline, rankOf } from "../faces.js";

const FADE_MS = 400;

/** @param {CanvasRenderingContext2D} pen @param {Sprite} sprite @param {number} strip
 * @returns {(at: Pick<Stop, "x" | "y">) => void} */
function stampOf(pen, { face, rest: { width, height, card } }, strip) {
  const { backgroundColor, color } = getComputedStyle(face);
  const suit = card.piece ? undefined : new Path2D(outline(card.face[1]));
  return ({ x, y }) => {
    pen.save();
    pen.translate(x, y);
    pen.beginPath();
    pen.roundRect(0, 0, width, height, width * 0.085);
    pen.fillStyle = backgroundColor;
    pen.fill();
    pen.stroke();
    if (suit) {
      pen.fillStyle = color;
      pen.fillText(rankOf(card.face), width * 0.06, strip * 0.86);
      pen.translate(width * 0.2, height - width * 0.7);
      pen.scale(width * 0.006, width * 0.006);
      pen.fill(suit);
    }
    pen.restore();
  };
}

/** Paints each stop that a card has passed, until the cards start back.
 * @param {Board} board @param {Tracks} tracks @param {number} left Of the window, from the board. */
export function paintTrail({ root, sprites, geometry }, tracks, left) {
  const canvas = element("canvas", { class: "trail" });
  const [width, height] = [innerWidth, root.clientHeight];
  const density = Math.min(2, devicePixelRatio);
  Object.assign(canvas, { width: width * density, height: height * density });
  canvas.style.cssText = `left: ${left}px; width: ${width}px; height: ${height}px`;
  const pen = canvas.getContext("2d");
  if (!pen || !geometry) return;
  pen.setTransform(density, 0, 0, density, -left * density, 0);
  pen.font = `700 ${geometry.strip}px ${getComputedStyle(root).getPropertyValue("--card-face")}`;
  pen.strokeStyle = "#0a162499";
  const trails = [...tracks].flatMap(([id, { legs }]) => {
    const sprite = sprites.get(id);
    return sprite ? [{ sprite, stamp: stampOf(pen, sprite, geometry.strip), legs: [...legs] }] : [];
  });
  root.append(canvas);

  // Once skipped, the card may be on another track by the next frame.
  let isOver = false;
  trails[0].sprite.landed.then(() => {
    isOver = true;
  });

  function paint() {
    const { sprite, legs } = trails[0];
    if (isOver || sprite.time >= legs[legs.length - 1].start) {
      const fading = canvas.animate({ opacity: 0 }, FADE_MS);
      fading.onfinish = () => canvas.remove();
      return;
    }
    for (const { sprite, stamp, legs } of trails) {
      while (legs.length > 1 && legs[0].start + 1.5 * legs[0].ms <= sprite.time) {
        const [{ to }, next] = legs;
        stamp(to);
        // One more on the way to the next, unless that is the way home.
        if (legs.length > 2) stamp({ x: (to.x + next.to.x) / 2, y: (to.y + next.to.y) / 2 });
        legs.shift();
      }
    }
    requestAnimationFrame(paint);
  }
  paint();
}
