// The Choose deal dialog. Python reads the number, or the link.

/** @import { Send, View } from "../types" */
import { byId, closest, element, setAttribute, setText } from "../dom.js";
import { closeDialogs } from "./dialogs.js";

/** @param {Send} send */
export function listenToChooseDeal(send) {
  const field = /** @type {HTMLInputElement} */ (byId("deal-number"));
  /** @param {string} message */
  const complain = (message) => {
    setText(byId("deal-error"), message);
    setAttribute(field, "aria-invalid", message ? "true" : null);
  };
  const showHistory = async () => {
    complain("");
    const { deal_history = "" } = await send({ type: "deal_history", text: field.value });
    setText(byId("deal-history"), deal_history);
  };

  byId("choose-deal").addEventListener("opening", () => {
    field.value = "";
    setText(byId("deal-history"), "");
    showHistory();
  });
  field.addEventListener("input", showHistory);
  byId("famous-deals").addEventListener("click", (event) => {
    const deal = closest(event, "[data-deal]")?.dataset.deal;
    if (deal) send({ type: "replay", deal: Number(deal) });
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
  byId("deal-option").toggleAttribute("hidden", !option);
}

/** @param {View["deal_field"]} field */
export function drawSeries({ series, famous }) {
  for (const title of document.querySelectorAll("[data-series]")) setText(title, series);
  byId("series").hidden = !series;
  const buttons = famous.map(({ deal, note }) =>
    element(
      "button",
      { type: "button", "data-deal": String(deal), "data-close": "" },
      element("b", {}, String(deal)),
      " ",
      element("span", { class: "small" }, note),
    ),
  );
  byId("famous-deals").replaceChildren(...buttons);
}
