// Choose deal: by a number or a link, which Python reads, or by its level.

/** @import { Send, View } from "../../types" */
import { all, byId, say, setAttribute } from "../../dom.js";
import { closeSheets, onOpening } from "../shared/sheets.js";

/** @param {Send} send */
export function listenToChooseDeal(send) {
  const field = /** @type {HTMLInputElement} */ (byId("deal-number"));
  /** @param {string} message */
  const complain = (message) => {
    say("deal-error", message);
    setAttribute(field, "aria-invalid", message ? "true" : null);
  };
  const showHistory = async () => {
    complain("");
    const { deal_history = "" } = await send({ type: "deal_history", text: field.value });
    say("deal-history", deal_history);
  };

  onOpening("choose-deal", () => {
    field.value = "";
    say("deal-history", "");
    showHistory();
  });
  field.addEventListener("input", showHistory);
  byId("deal-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const { refusal = "" } = await send({ type: "choose", text: field.value });
    complain(refusal);
    if (refusal) field.focus();
    else closeSheets();
  });
}

/** @param {View} view */
export function drawChooseDeal({ deal_field: { levels, has_series, option }, settings }) {
  byId("deal-option").hidden = !option;
  byId("series").hidden = !has_series;
  byId("levels").hidden = !levels.length;
  for (const button of all("button", byId("levels"))) {
    button.hidden = !levels.includes(String(button.dataset.level));
    setAttribute(button, "aria-current", button.dataset.level === settings.deals ? "true" : null);
  }
}
