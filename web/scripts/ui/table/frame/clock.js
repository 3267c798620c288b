// The stopwatch. It ticks only while the game goes on and the table can be seen.

/** @import { View } from "../../../types" */
import { all } from "../../../dom.js";
import { formatTime } from "../../../formats.js";

export class Clock {
  #dealing = "";
  #banked = 0;
  #wanted = false;
  /** @type {number | undefined} */
  #since;
  #timer = 0;

  /** @param {(text: string) => void} show */
  constructor(show) {
    this.show = show;
    const check = () => this.#set(this.reading.ms);
    document.addEventListener("visibilitychange", check);
    const sheets = new MutationObserver(check);
    for (const sheet of all("dialog")) sheets.observe(sheet, { attributeFilter: ["open"] });
  }

  get reading() {
    const sinceBanked = this.#since === undefined ? 0 : performance.now() - this.#since;
    return { dealing: this.#dealing, ms: Math.round(this.#banked + sinceBanked) };
  }

  /** @param {Pick<View, "dealing" | "clock">} view */
  follow({ dealing, clock }) {
    const goesOn = dealing === this.#dealing && clock.ticking;
    const ms = goesOn ? Math.max(clock.ms, this.reading.ms) : clock.ms;
    this.#dealing = dealing;
    this.#wanted = clock.ticking;
    this.#set(ms);
  }

  /** @param {number} ms */
  #set(ms) {
    this.#banked = ms;
    const isSeen = !document.hidden && !document.querySelector("dialog[open]");
    this.#since = this.#wanted && isSeen ? performance.now() : undefined;
    this.#tick();
  }

  #tick() {
    const { ms } = this.reading;
    clearTimeout(this.#timer);
    this.show(formatTime(ms));
    if (this.#since !== undefined) this.#timer = setTimeout(() => this.#tick(), 1000 - (ms % 1000));
  }
}
