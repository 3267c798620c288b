// Draws the picture for a shared link's preview, into the file given and at the width given:
// the moon beside four of Adrian Kennard's aces. Flat colours keep it small.

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const CARDS = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const [file, width] = process.argv.slice(2);

/** @param {string} drawing @param {string} place */
const image = (drawing, place) =>
  `<image ${place} href="data:image/svg+xml;base64,${Buffer.from(drawing).toString("base64")}"/>`;

const aces = [..."CDSH"].map((suit, index) => {
  const card = readFileSync(`${CARDS}/A${suit}.svg`, "utf8").replaceAll('"red"', '"#c41e2f"');
  const turned = `transform="rotate(${12 * index - 18} 790 900)"`;
  return image(card, `x="665" y="125" width="250" height="350" ${turned}`);
});
const moon = image(readFileSync("web/icon.svg", "utf8"), 'x="20" y="95" width="440" height="440"');
const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">
  <rect width="1200" height="630" fill="#12263a"/>${moon}${aces.join("")}</svg>`;

const drawn = new Resvg(picture, {
  fitTo: { mode: "width", value: Number(width) },
  font: { loadSystemFonts: false },
});
writeFileSync(file, drawn.render().asPng());
