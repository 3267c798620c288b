// Draws an icon for each game's shortcut from its picture. Arguments: the folder of pictures, the
// folder to write, the icons' size and the table's colour.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { Resvg } from "@resvg/resvg-js";

const [pictures, folder, size, colour] = process.argv.slice(2);

for (const file of readdirSync(pictures)) {
  // Phones cut a circle out of it.
  const place = '<svg x="12" y="12" width="76" height="76" ';
  const picture = readFileSync(`${pictures}/${file}`, "utf8").replace("<svg ", place);
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${picture}</svg>`;
  const drawn = new Resvg(icon, {
    background: colour,
    fitTo: { mode: "width", value: Number(size) },
    font: { loadSystemFonts: false },
  });
  writeFileSync(`${folder}/${parse(file).name}-${size}.png`, drawn.render().asPng());
}
