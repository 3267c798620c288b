// A worker searches in slices, so that it can hear the page between them.

// A word now and then tells the page that a long search has not hung.
const SILENCE_MS = 1000;

export class Searching {
  // Of the ways to yield, only a message both lets a new request in and costs almost nothing.
  #nextSlice = new MessageChannel();
  #agenda = "";
  #busy = false;
  #lastWord = 0;
  #restsUntil = 0;
  #idle = false;

  /** @param {(request: string) => string} handle Python's entry point.
   * @param {boolean} quick Whether it gives up any search that turns out to be long. */
  constructor(handle, quick) {
    this.handle = handle;
    this.quick = quick;
    this.#nextSlice.port1.onmessage = () => {
      // A slice follows every rest, so a key that is held down cannot stop the search for good.
      const rest = this.#restsUntil - performance.now();
      if (rest > 0) setTimeout(() => this.#slice(), rest);
      else this.#slice();
    };
  }

  /** From now on, only what this lists is searched. @param {string} agenda */
  follow(agenda) {
    this.#agenda = agenda;
    this.#wake();
  }

  /** While the table is idle, Python has work of its own to do after the agenda's.
   * @param {boolean} idle */
  setIdle(idle) {
    this.#idle = idle;
    if (idle) this.#wake();
  }

  #wake() {
    if (!this.#busy) this.#nextSlice.port2.postMessage(null);
    this.#busy = true;
  }

  /** @param {number} ms */
  rest(ms) {
    this.#restsUntil = performance.now() + ms;
  }

  #slice() {
    const searched = this.#search();
    const { finding, busy } = searched;
    if (finding || !busy || performance.now() - this.#lastWord > SILENCE_MS) {
      this.#lastWord = performance.now();
      postMessage({ searched });
    }
    this.#busy = busy;
    if (busy) this.#nextSlice.port2.postMessage(null);
  }

  /** @returns {import("../types").Progress} */
  #search() {
    try {
      // Clearing the old search away is work too, so it waits for the end of a rest.
      if (this.#agenda) this.handle(this.#agenda);
      this.#agenda = "";
      const work = { type: "work", quick: this.quick, idle: this.#idle };
      return JSON.parse(this.handle(JSON.stringify(work)));
    } catch (error) {
      // A search that fails must not take the table with it.
      console.error(error);
      return { finding: null, busy: false, gave_up: true };
    }
  }
}
