// The kinds of mistake that the player makes most. With none to tell, there is not even a heading.

import { all, byId, stamp } from "../../dom.js";
/** @import { HabitView } from "../../types" */
import { showDrawing } from "../shared/drawing.js";
import { asks } from "../shared/requests.js";

/** @param {HabitView[]} habits */
export function drawHabits(habits) {
  const rows = habits.map(({ drawing, game, position, ...words }) => {
    const row = stamp("habit", words);
    showDrawing(all(".drawing", row)[0], drawing);
    asks(row, { type: "show_habit", game, position });
    return row;
  });
  byId("habit-rows").replaceChildren(...rows);
  byId("habits").hidden = !rows.length;
}
