// Puts to use the language that translate-page.js has loaded.

import { useLocale } from "./formats.js";
import { useCatalogue } from "./messages.js";

// A host's own security policy may have kept that script from running.
export const TRANSLATION = window.translator?.translation;

/** The page's language, with the browser's region: that decides the week's first day. */
function locale() {
  const tag = document.documentElement.lang;
  const [language] = tag.split("-");
  // English also stands in for every language that we lack, so any region goes with it.
  const preferred = navigator.languages.find(
    (other) => language === "en" || other.split("-")[0] === language,
  );
  const region = preferred?.match(/-([A-Z]{2}|\d{3})\b/)?.[1];
  // The digits match those on the cards, and the daily deals follow the Gregorian calendar.
  return String(new Intl.Locale(tag, { region, numberingSystem: "latn", calendar: "gregory" }));
}

export const LOCALE = locale();

useLocale(LOCALE);
useCatalogue(TRANSLATION?.forScripts);
