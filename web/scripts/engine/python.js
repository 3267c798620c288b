// A worker with Python in it.

import { byId } from "../dom.js";
import { LOCALE, TRANSLATION } from "../language.js";
/** @import { EngineFiles, Envelope, Job, Progress, Reply, Request, SolverRequest } from "../types" */
/** @typedef {{ progress?: [number, number], ready?: true, failure?: string, reply?: string,
 *   wantsSnapshot?: boolean, badScript?: boolean, searched?: Progress, lock?: string }} Message */
import { _ } from "../messages.js";
import { download, fileName } from "../worker/files.js";

/** @type {Omit<EngineFiles, "afresh">} */
const FILES = {
  ...JSON.parse(byId("engine").textContent ?? ""),
  catalogue: TRANSLATION?.forScripts,
  locale: LOCALE,
  tooOld: JSON.parse(byId("failures").textContent ?? "").tooOld,
  base: new URL(".", location.href).href,
};
// Pyodide can hang without a word, so a start that stays silent this long has failed.
const START_PATIENCE_MS = 45_000;
const REPLY_PATIENCE_MS = 30_000;

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** By what each is waiting for. @type {Map<string, number>} */
  #watchdogs = new Map();
  /** A browser whose workers cannot be modules never asks for their type, and fails obscurely. */
  #knowsModules = false;
  #checkedScripts = false;
  #stopped = false;
  ready = false;

  /**
   * @param {"table" | "solver"} name
   * @param {object} on
   * @param {(cause: string) => void} on.failure
   * @param {(wantsSnapshot: boolean) => void} on.ready
   * @param {(reply: Reply) => void} [on.reply]
   * @param {(progress: Progress) => void} [on.searched]
   * @param {(loaded: number, total: number) => void} [on.progress]
   * @param {boolean} afresh Whether to do without what earlier starts have kept.
   */
  constructor(name, on, afresh = false) {
    this.name = name;
    this.on = on;
    this.afresh = afresh;
    if (typeof WebAssembly === "object") this.#start();
    else {
      const cause = _("This browser has no WebAssembly, or has it turned off. The game needs it.");
      queueMicrotask(() => on.failure(cause));
    }
  }

  #start() {
    const heard = () => {
      this.#knowsModules = true;
    };
    const { url } = FILES.scripts.worker;
    this.#worker = new Worker(new URL(url, FILES.base), {
      name: this.name,
      /** @returns {WorkerType} */
      get type() {
        heard();
        return "module";
      },
    });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const name = fileName(url);
      const unloaded = _("The file {name} is missing, or is served as the wrong type.", { name });
      if (this.ready) this.#fail(event.message);
      else this.#checkScripts(event.message || unloaded);
    };
    this.#worker.postMessage({ start: { ...FILES, afresh: this.afresh } });
    this.#watchStart();
  }

  /** A script's failure is believed only of a copy that is known to be whole.
   * @param {string} cause */
  async #checkScripts(cause) {
    if (this.#checkedScripts || !this.#knowsModules) return this.#fail(cause);
    this.#checkedScripts = true;
    this.#endWorker();
    try {
      const scripts = Object.values(FILES.scripts);
      await Promise.all(scripts.map((file) => download(file, FILES.base, undefined, "reload")));
      if (!this.#stopped) this.#start();
    } catch (error) {
      if (!this.#stopped) this.#fail(/** @type {Error} */ (error).message);
    }
  }

  /** @param {Request & Envelope} request */
  post(request) {
    this.#worker?.postMessage({ request: JSON.stringify(request) });
    this.#expect("reply");
  }

  /** In place of any that it was searching. @param {Job[]} jobs */
  search(jobs) {
    /** @type {SolverRequest} */
    const agenda = { type: "agenda", jobs };
    this.#worker?.postMessage({ agenda: JSON.stringify(agenda) });
    this.#expect("search");
  }

  /** @param {boolean} idle */
  idle(idle) {
    this.#worker?.postMessage({ idle });
  }

  /** Leave the processor to others for a while. @param {number} ms */
  rest(ms) {
    this.#worker?.postMessage({ rest: ms });
  }

  stop() {
    this.#stopped = true;
    this.#endWorker();
  }

  #endWorker() {
    for (const awaited of this.#watchdogs.keys()) this.#heard(awaited);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.ready = false;
  }

  /** @param {Message} message */
  #receive({ progress, ready, wantsSnapshot, failure, badScript, reply, searched, lock }) {
    const worker = this.#worker;
    if (!worker) return;
    if (failure) return badScript ? this.#checkScripts(failure) : this.#fail(failure);
    if (lock) {
      const freed = () => this.#worker === worker && this.#fail(_("Python stopped."));
      navigator.locks.request(lock, freed).catch(() => {});
    }
    if (progress) {
      this.#watchStart();
      this.on.progress?.(...progress);
    }
    if (ready) {
      this.#heard("start");
      this.ready = true;
      this.on.ready(Boolean(wantsSnapshot));
    }
    if (reply) {
      this.#heard("reply");
      this.on.reply?.(JSON.parse(reply));
    }
    if (searched) {
      if (searched.busy) this.#expect("search");
      else this.#heard("search");
      this.on.searched?.(searched);
    }
  }

  /** @param {string} awaited */
  #expect(awaited, patience = REPLY_PATIENCE_MS, cause = _("Python stopped answering.")) {
    this.#heard(awaited);
    this.#watchdogs.set(
      awaited,
      setTimeout(() => this.#fail(cause), patience),
    );
  }

  /** @param {string} awaited */
  #heard(awaited) {
    clearTimeout(this.#watchdogs.get(awaited));
  }

  #watchStart() {
    this.#expect("start", START_PATIENCE_MS, _("Loading stalled. Check the connection."));
  }

  /** @param {string} cause */
  #fail(cause) {
    this.stop();
    this.on.failure(this.#knowsModules ? cause : FILES.tooOld);
  }
}
