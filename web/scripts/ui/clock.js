// The stopwatch. It runs only while the game does and the page can be seen.

/** @import { View } from "../types" */

/** @param {number | null} ms */
export function formatTime(ms) {
  if (ms === null) return "–";
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export class Clock {
  #run = "";
  #banked = 0;
  #wanted = false;
  /** @type {number | undefined} */
  #since;
  #timer = 0;

  /** @param {(text: string) => void} show */
  constructor(show) {
    this.show = show;
    document.addEventListener("visibilitychange", () => this.#set(this.reading.ms));
  }

  get reading() {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return { run: this.#run, ms: Math.round(this.#banked + running) };
  }

  /** @param {Pick<View, "run" | "clock">} view */
  follow({ run, clock }) {
    const goesOn = run === this.#run && clock.runs;
    const ms = goesOn ? Math.max(clock.ms, this.reading.ms) : clock.ms;
    this.#run = run;
    this.#wanted = clock.runs;
    this.#set(ms);
  }

  /** @param {number} ms */
  #set(ms) {
    this.#banked = ms;
    this.#since = this.#wanted && !document.hidden ? performance.now() : undefined;
    this.#tick();
  }

  #tick() {
    const { ms } = this.reading;
    clearTimeout(this.#timer);
    this.show(formatTime(ms));
    if (this.#since !== undefined) this.#timer = setTimeout(() => this.#tick(), 1000 - (ms % 1000));
  }
}
