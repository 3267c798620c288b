// Numbers and dates as the player's locale writes them. Python borrows these too.

const MONDAY = 1;

let locale = "en";

/** @param {string} tag */
export function useLocale(tag) {
  locale = tag;
}

/** `Intl` is slow, and every move labels some cards with a small number. @param {number} number */
export const numeral = (number) =>
  number >= 0 && number < 1000 ? String(number) : number.toLocaleString(locale);

/** @param {number} percent */
export const percentage = (percent) => (percent / 100).toLocaleString(locale, { style: "percent" });

/** @param {Date} date @param {Intl.DateTimeFormatOptions} parts */
export const writtenDate = (date, parts) => date.toLocaleDateString(locale, parts);

/** The player's own date, as YYYY-MM-DD. @param {Date} date */
export const isoDay = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10);

/** @param {string} day As YYYY-MM-DD. */
export const noonOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day */
export const longDate = (day) => writtenDate(noonOf(day), { dateStyle: "long" });

/** This year goes without saying. @param {number} ms Since 1970. */
export function shortDate(ms) {
  const date = new Date(ms);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return writtenDate(date, { year, month: "short", day: "numeric" });
}

/** @param {number | null} ms */
export function formatTime(ms) {
  if (ms === null) return "–";
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** From 1 for Monday to 7 for Sunday. Some browsers cannot say. */
export function firstWeekday() {
  /** @typedef {{ firstDay: number }} Week */
  const known = /** @type {{ getWeekInfo?: () => Week, weekInfo?: Week }} */ (
    new Intl.Locale(locale)
  );
  return (known.getWeekInfo?.() ?? known.weekInfo)?.firstDay ?? MONDAY;
}
