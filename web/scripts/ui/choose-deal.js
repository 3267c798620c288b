// The Choose deal dialog. Python reads the number.

/** @import { Send, View } from "../types" */
import { byId, setAttribute, setText } from "../dom.js";
import { closeDialogs } from "./dialogs.js";

/** @param {Send} send */
export function listenToChooseDeal(send) {
  const field = /** @type {HTMLInputElement} */ (byId("deal-number"));
  /** @param {string} message */
  const complain = (message) => {
    setText(byId("deal-error"), message);
    setAttribute(field, "aria-invalid", message ? "true" : null);
  };

  byId("choose-deal").addEventListener("opening", () => {
    field.value = "";
    complain("");
  });
  byId("deal-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const { refusal = "" } = await send({ type: "choose", text: field.value });
    complain(refusal);
    if (refusal) field.focus();
    else closeDialogs();
  });
}

/** @param {View["deal_field"]} field */
export function drawDealField({ label, help, option }) {
  setText(byId("deal-help"), help);
  setText(byId("deal-label"), label);
  setText(byId("deal-option").children[0], option);
  byId("deal-option").hidden = !option;
}
