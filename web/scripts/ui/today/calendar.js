// A month of daily deals. Each day that is won has a card laid on it.

import { byId, element, redraw, say, setAttribute, symbol } from "../../dom.js";
/** @import { Calendar } from "../../types" */
import { firstWeekday, isoDay, writtenDate } from "../../formats.js";
import { _ } from "../../messages.js";

/** @param {Date} date @param {string} chosen @param {string[]} won */
function dayButton(date, chosen, won) {
  const [day, today, suit] = [isoDay(date), isoDay(new Date()), "SHCD"[date.getDate() % 4]];
  const spoken = writtenDate(date, { day: "numeric", month: "long" });
  const button = element("button", { type: "button", "data-day": day }, String(date.getDate()));
  button.ariaLabel = won.includes(day) ? _("{day}, won", { day: spoken }) : spoken;
  button.ariaPressed = String(day === chosen);
  button.disabled = day > today;
  if (day === today) button.ariaCurrent = "date";
  if (won.includes(day)) {
    Object.assign(button.dataset, { mark: "won", shows: suit });
    button.append(symbol(`suit-${suit}`));
  }
  return button;
}

/** @param {number} monthsBack @param {string} chosen @param {Omit<Calendar, "drawing" | "puzzle">} known */
export function drawMonth(monthsBack, chosen, { won, medals }) {
  const now = new Date();
  const dateOf = (/** @type {number} */ day, ahead = 0) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack + ahead, day);
  const [length, month] = [dateOf(0, 1).getDate(), isoDay(dateOf(1)).slice(0, 7)];
  const days = Array.from({ length }, (_, index) => dayButton(dateOf(index + 1), chosen, won));
  const blanks = (dateOf(1).getDay() + 7 - firstWeekday()) % 7;
  days[0].style.gridColumnStart = String(1 + blanks);
  const initials = Array.from({ length: 7 }, (_, index) => {
    const initial = writtenDate(dateOf(1 - blanks + index), { weekday: "narrow" });
    return element("span", { class: "small", "aria-hidden": "true" }, initial);
  });
  redraw(byId("days"), [...initials, ...days]); // a finger may be on one when Python answers
  say("month", writtenDate(dateOf(1), { month: "long", year: "numeric" }));
  setAttribute(byId("later"), "aria-disabled", monthsBack ? null : "true");
  const [value, isFull] = [days.filter((day) => day.dataset.mark).length, medals.includes(month)];
  Object.assign(byId("days-won"), { max: length, value });
  say("days-tally", _("{won} of {total} won", { won: value, total: length }));
  byId("medal").classList.toggle("earned", isFull);
  byId("medal").ariaLabel = byId("medal").title = isFull ? _("Medal won") : _("No medal yet");
}
