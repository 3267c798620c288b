// Any button with data-request leaves the sheets and sends that request.

import { closest, setAttribute } from "../../dom.js";
/** @import { Request, Send } from "../../types" */
import { closeSheets } from "./sheets.js";

/** @param {Element} button @param {Request | null} request */
export const asks = (button, request) =>
  setAttribute(button, "data-request", request && JSON.stringify(request));

/** @param {Send} send */
export function listenToRequests(send) {
  addEventListener("click", (event) => {
    const request = closest(event, "[data-request]")?.dataset.request;
    if (!request) return;
    event.preventDefault();
    closeSheets();
    send(JSON.parse(request));
  });
}
