// Puts to use the catalogue that the build wrote into the page.

/** @import { Catalogue } from "./types" */
import { byId } from "./dom.js";
import { useCatalogue } from "./messages.js";

/** @type {{ forScripts: Catalogue, forPython: string }} */
export const CATALOGUE = JSON.parse(byId("catalogue").textContent ?? "");

useCatalogue(CATALOGUE.forScripts);
