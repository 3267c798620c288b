// Bundles the scripts and styles under names that change with their contents, and prints the
// names. Arguments: the folder to write, and the folder that holds the court pictures.

import { basename, parse } from "node:path";
import { build } from "esbuild";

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
  alias: { "court-pictures": `${art}/courts.css` },
  loader: { ".svg": "file", ".woff2": "file" },
  target: ["chrome111", "firefox121", "safari16.4"],
  format: "esm",
  bundle: true,
  minify: true,
  metafile: true,
});

const entries = Object.entries(metafile.outputs).flatMap(([file, { entryPoint }]) =>
  entryPoint ? [[parse(entryPoint).name, basename(file)]] : [],
);
console.log(JSON.stringify(Object.fromEntries(entries)));
