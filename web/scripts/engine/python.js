// A worker with Python in it.

import { byId } from "../dom.js";
import { LOCALE, TRANSLATION } from "../language.js";
/** @import { EngineFiles, Envelope, Request, SolverRequest } from "../types" */
/** @typedef {{ progress?: [number, number], ready?: true, failure?: string, reply?: string,
 *   busy?: boolean, lock?: string }} Message */
import { _ } from "../messages.js";
import { dropKept } from "../worker/kept.js";
import { isServed } from "./offline.js";

/** @type {Omit<EngineFiles, "served">} */
const FILES = {
  ...JSON.parse(byId("engine").textContent ?? ""),
  catalogue: TRANSLATION?.forScripts,
  locale: LOCALE,
  tooOld: byId("failure").dataset.tooOld,
  base: new URL(".", location.href).href,
};
// Pyodide can hang without a word, so a start that stays silent this long has failed.
const START_PATIENCE_MS = 45_000;
const REPLY_PATIENCE_MS = 30_000;

/** Before a retry, since the browser's cache, or what a start has kept, could fail it again. */
export function refetchScripts() {
  const scripts = [FILES.worker, `${FILES.runtime}pyodide.js`, `${FILES.runtime}pyodide.asm.js`];
  const refetch = async (/** @type {string} */ url) =>
    (await fetch(new URL(url, FILES.base), { cache: "reload" })).blob();
  return Promise.allSettled([...scripts.map(refetch), dropKept(FILES.base)]);
}

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  #watchdog = 0;
  /** A browser whose workers cannot be modules never asks for their type, and fails obscurely. */
  #knowsModules = false;
  ready = false;

  /**
   * @param {"table" | "solver"} name
   * @param {object} on
   * @param {(reply: any) => void} on.reply
   * @param {(cause: string) => void} on.failure
   * @param {() => void} on.ready
   * @param {(loaded: number, total: number) => void} [on.progress]
   */
  constructor(name, on) {
    this.on = on;
    if (typeof WebAssembly !== "object") {
      const cause = _("This browser has no WebAssembly, or has it turned off. The game needs it.");
      queueMicrotask(() => on.failure(cause));
      return;
    }
    const heard = () => {
      this.#knowsModules = true;
    };
    this.#worker = new Worker(new URL(FILES.worker, FILES.base), {
      name,
      /** @returns {WorkerType} */
      get type() {
        heard();
        return "module";
      },
    });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(
        event.message || _("The file {name} could not be loaded.", { name: FILES.worker }),
      );
    };
    this.#worker.postMessage({ start: { ...FILES, served: isServed() } });
    this.#watchStart();
  }

  /** @param {(Request & Envelope) | SolverRequest} request */
  post(request) {
    this.#worker?.postMessage({ request: JSON.stringify(request) });
    this.#expectReply();
  }

  /** Leave the processor to others for a while. @param {number} ms */
  rest(ms) {
    this.#worker?.postMessage({ rest: ms });
  }

  stop() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.ready = false;
  }

  /** @param {Message} message */
  #receive({ progress, ready, failure, reply, busy, lock }) {
    if (!this.#worker) return;
    if (failure) return this.#fail(failure);
    if (lock) {
      navigator.locks.request(lock, () => this.#worker && this.#fail(_("Python stopped.")));
    }
    if (progress) {
      this.#watchStart();
      this.on.progress?.(...progress);
    }
    if (ready) {
      clearTimeout(this.#watchdog);
      this.ready = true;
      this.on.ready();
    }
    if (reply) {
      if (busy) this.#expectReply();
      else clearTimeout(this.#watchdog);
      this.on.reply(JSON.parse(reply));
    }
  }

  #expectReply() {
    this.#allow(REPLY_PATIENCE_MS, _("Python stopped answering."));
  }

  /** @param {number} patience @param {string} cause */
  #allow(patience, cause) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#fail(cause), patience);
  }

  #watchStart() {
    this.#allow(START_PATIENCE_MS, _("Loading stalled. Check the connection."));
  }

  /** @param {string} cause */
  #fail(cause) {
    this.stop();
    this.on.failure(this.#knowsModules ? cause : FILES.tooOld);
  }
}
