// Carries the table's questions to the solver's worker, and its findings back.

/** @import { Finding, Job, Progress } from "../types" */
import { Python } from "./python.js";

// Ending the worker is the only way to give its memory back, but starting one takes a second.
const IDLE_MS = 60_000;
const LARGE_SEARCH = 20_000;
const MOST_STARTS = 3;
const GIVE_WAY_MS = 40;

export class Solver {
  /** @type {Python | undefined} */
  #python;
  /** @type {Job[]} */
  #jobs = [];
  /** Whether a job on the list has ended. If the table lists it again, that is a new question. */
  #answered = false;
  #idle = 0;
  #usedMuchMemory = false;
  #allowed = false;
  #failures = 0;

  /** @param {Promise<unknown>} mayStart @param {(finding: Finding) => void} found */
  constructor(mayStart, found) {
    this.found = found;
    mayStart.then(() => {
      this.#allowed = true;
      this.#post();
    });
  }

  /** @param {Job[]} jobs */
  want(jobs) {
    const keys = (/** @type {Job[]} */ list) => list.map(({ key }) => key).join();
    if (!this.#answered && keys(jobs) === keys(this.#jobs)) return;
    this.#jobs = jobs;
    this.#answered = false;
    clearTimeout(this.#idle);
    if (!jobs.length)
      this.#idle = setTimeout(() => this.#stop(), this.#usedMuchMemory ? 0 : IDLE_MS);
    this.#post();
  }

  /** On a device with few cores, a search would slow the move that is about to be drawn. */
  giveWay() {
    if (this.#jobs.length) this.#python?.rest(GIVE_WAY_MS);
  }

  #post() {
    if (this.#python?.ready) this.#python.post({ type: "agenda", jobs: this.#jobs });
    if (this.#python || !this.#jobs.length || !this.#allowed) return;
    this.#python = new Python("solver", {
      ready: () => this.#post(),
      reply: (/** @type {Progress} */ { finding }) => {
        if (!finding) return;
        this.#failures = 0;
        this.#usedMuchMemory ||= (finding.positions ?? 0) > LARGE_SEARCH;
        this.#answer(finding);
      },
      failure: () => this.#failed(),
    });
  }

  #failed() {
    this.#stop();
    if (++this.#failures < MOST_STARTS) return this.#post();
    this.#failures = 0;
    for (const { key } of this.#jobs) this.#answer({ key, status: "unknown" });
  }

  /** @param {Finding} finding */
  #answer(finding) {
    this.#answered = true;
    this.found(finding);
  }

  #stop() {
    this.#python?.stop();
    this.#python = undefined;
    this.#usedMuchMemory = false;
  }
}
