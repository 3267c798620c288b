// The header, and the page's title.

import { all, byId, setAttribute } from "../../../dom.js";
/** @import { View } from "../../../types" */
import { _ } from "../../../messages.js";

/** @param {View} view */
export function drawHeader({ title, links }) {
  byId("picker").style.setProperty("--letters", String(title.length));
  byId("picker").ariaLabel = _("Games: {game}", { game: title });
  for (const link of all(".masthead [data-link]")) {
    setAttribute(link, "href", links[String(link.dataset.link)]);
  }
}

/** A lesson and an entered position have a word in place of the number. @param {View} view */
export function drawTitle({ title, deal }) {
  const named = Number(deal)
    ? _("{game} #{deal} · Demilune", { game: title, deal })
    : _("{title} · Demilune", { title });
  if (document.title !== named) document.title = named;
}
