// The calendar of daily deals. A day is the player's own, by the device's clock.

import { byId, closest, element, setText } from "../dom.js";
/** @import { Send } from "../types" */
import { _, locale, ngettext } from "../messages.js";

/** @param {Date} date */
const isoDay = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10);

/** @param {Date} date @param {string[]} won */
function dayButton(date, won) {
  const [day, today] = [isoDay(date), isoDay(new Date())];
  const spoken = date.toLocaleDateString(locale(), { day: "numeric", month: "long" });
  const button = element("button", { type: "button", "data-day": day, "data-close": "" });
  button.append(String(date.getDate()));
  button.ariaLabel = won.includes(day) ? _("{day}, won", { day: spoken }) : spoken;
  button.classList.toggle("won", won.includes(day));
  button.disabled = day > today;
  if (day === today) button.setAttribute("aria-current", "date");
  return button;
}

/** @param {number} monthsBack @param {string[]} won */
function drawMonth(monthsBack, won) {
  const now = new Date();
  const dateOf = (/** @type {number} */ day, ahead = 0) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack + ahead, day);
  const length = dateOf(0, 1).getDate();
  const days = Array.from({ length }, (_, index) => dayButton(dateOf(index + 1), won));
  days[0].style.gridColumnStart = String(dateOf(1).getDay() || 7);
  const monday = 2 - dateOf(1).getDay();
  const initials = Array.from({ length: 7 }, (_, index) => {
    const initial = dateOf(monday + index).toLocaleDateString(locale(), { weekday: "narrow" });
    return element("span", { class: "small", "aria-hidden": "true" }, initial);
  });
  byId("days").replaceChildren(...initials, ...days);
  setText(
    byId("month"),
    dateOf(1).toLocaleDateString(locale(), { month: "long", year: "numeric" }),
  );
}

/** @param {Send} send */
export function listenToDaily(send) {
  let monthsBack = 0;
  /** @type {string[]} */
  let won = [];
  const turn = (/** @type {number} */ months) => {
    monthsBack = Math.max(0, months);
    drawMonth(monthsBack, won);
  };
  byId("earlier").addEventListener("click", () => turn(monthsBack + 1));
  byId("later").addEventListener("click", () => turn(monthsBack - 1));
  byId("daily").addEventListener("opening", async () => {
    won = [];
    turn(0);
    const { calendar } = await send({ type: "calendar", today: isoDay(new Date()) });
    won = calendar?.won ?? [];
    setText(
      byId("streak"),
      ngettext("Streak: {count} day.", "Streak: {count} days.", calendar?.streak ?? 0),
    );
    turn(monthsBack);
  });
  byId("daily").addEventListener("click", (event) => {
    const today = closest(event, "#today") && isoDay(new Date());
    const day = today || closest(event, "[data-day]")?.dataset.day;
    if (day) send({ type: "play_daily", day });
  });
}
