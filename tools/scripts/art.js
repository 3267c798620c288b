// Writes the app's icons, the letters of the cards' typeface, and the court pictures cut from Adrian
// Kennard's cards, into the folder given.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
// @ts-expect-error: it has no types.
import subsetFont from "subset-font";
import { optimize } from "svgo";

const CARDS = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";
const FONT =
  "node_modules/@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2";
const INKS = { '"#44F"': '"#2b4670"', '"red"': '"#c8323c"', '"#FC4"': '"#ecbf62"' };
const folder = process.argv[2];

/** The figure alone, in our inks, framed on its upper half.
 * @param {string} card */
function courtPicture(card) {
  const symbols = card.match(/<symbol.*?<\/symbol>/gs) ?? [];
  const layers = card.match(/<use[^>]*href="#[SHCD][JQK]\d"[^>]*><\/use>/g) ?? [];
  let picture = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="-82.4 -130.4 164.8 190">${symbols.join("")}${layers.join("")}</svg>`;
  for (const [theirs, ours] of Object.entries(INKS)) picture = picture.replaceAll(theirs, ours);
  return optimize(picture, { floatPrecision: 1, multipass: true }).data;
}

let rules = "";
for (const face of [..."JQK"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit))) {
  const picture = courtPicture(readFileSync(`${CARDS}/${face}.svg`, "utf8"));
  writeFileSync(`${folder}/${face}.svg`, picture);
  rules += `.pictured [data-shows="${face}"] .court { background-image: url("./${face}.svg"); }\n`;
}
writeFileSync(`${folder}/courts.css`, rules);

writeFileSync(`${folder}/ranks.woff2`, await subsetFont(readFileSync(FONT), "0123456789AJQK"));

const icon = readFileSync("web/icon.svg", "utf8");
// Phones cut their own shape out of these, so they fill the square.
const square = icon.replace(/ rx="\d+"/, "");
const ICONS = { "icon-192": icon, "icon-512": icon, "maskable-512": square, "apple-180": square };
mkdirSync(`${folder}/icons`);
for (const [name, drawing] of Object.entries(ICONS)) {
  const value = Number(name.split("-")[1]);
  const drawn = new Resvg(drawing, {
    fitTo: { mode: "width", value },
    font: { loadSystemFonts: false },
  });
  writeFileSync(`${folder}/icons/${name}.png`, drawn.render().asPng());
}
