// Bundles the scripts and styles under names that change with their contents, and prints the
// names. Arguments: the folder to write, and the folder that art.js has written.

import { basename, parse } from "node:path";
import { build } from "esbuild";
import browsers from "../../web/browsers.json" with { type: "json" };

const [outdir, art] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: [
    "web/scripts/main.js",
    "web/scripts/early.js",
    "web/scripts/worker/worker.js",
    "web/scripts/worker/service-worker.js",
    "web/styles/style.css",
  ],
  outdir,
  entryNames: "[name]-[hash]",
  alias: { "court-pictures": `${art}/courts.css`, "card-font": `${art}/ranks.woff2` },
  loader: { ".svg": "file", ".woff2": "file" },
  target: Object.entries(browsers).map(([name, version]) => name + version),
  format: "esm",
  // In one block, a script that is cut short anywhere fails to parse, and so is fetched again.
  banner: { js: "{" },
  footer: { js: "}" },
  bundle: true,
  minify: true,
  metafile: true,
});

const entries = Object.entries(metafile.outputs).flatMap(([file, { entryPoint }]) =>
  entryPoint ? [[parse(entryPoint).name, basename(file)]] : [],
);
console.log(JSON.stringify(Object.fromEntries(entries)));
