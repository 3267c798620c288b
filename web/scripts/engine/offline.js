// Installs the service worker, says when the site works offline, and offers updates.

import { _ } from "../messages.js";
import { note } from "../ui/table/notes.js";

// How long a first visit's solver waits for the cache, so that it fetches nothing a second time.
const CACHE_PATIENCE_MS = 4000;

/** @returns {ServiceWorkerContainer | undefined} */
function container() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // some browsers throw when storage is blocked
  }
}

/** Whether our service worker answers this page's requests. */
export const isServed = () => Boolean(container()?.controller);

export class Offline {
  #workers = container();
  #started = false;
  #updating = false;
  #settle = () => {};
  /** Resolves once our files come from the cache, or look as if they never will. */
  settled = new Promise((done) => {
    this.#settle = () => done(undefined);
  });

  /** @param {() => boolean} saveAll Returns whether nothing is left unsaved. */
  constructor(saveAll) {
    this.saveAll = saveAll;
  }

  /** Call once the large files are in, so that the service worker does not fetch them too. */
  async start() {
    if (this.#started) return;
    this.#started = true;
    const workers = this.#workers;
    if (!workers || workers.controller) this.#settle();
    if (!workers) return;
    setTimeout(this.#settle, CACHE_PATIENCE_MS);
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      this.#settle();
      if (this.#updating && this.saveAll()) location.reload();
      else if (controlled) this.#offer(() => location.reload());
      controlled = true;
    });
    workers.onmessage = ({ data }) => {
      if (data === "offline ready") document.documentElement.dataset.offline = "ready";
    };
    const check = { language: document.documentElement.lang };
    workers.ready.then(({ active }) => active?.postMessage({ check }));
    const registration = await workers.register("sw.js").catch(() => undefined);
    if (registration) this.#watch(registration);
    else this.#settle();
  }

  /** @param {ServiceWorkerRegistration} registration */
  #watch(registration) {
    const offerIfWaiting = () => {
      if (!registration.waiting || !registration.active) return;
      this.#offer(() => {
        this.#updating = true;
        if (registration.waiting) registration.waiting.postMessage("take over");
        else location.reload();
      });
    };
    const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
    registration.addEventListener("updatefound", follow);
    follow();
    offerIfWaiting();
    // An installed app may stay open for weeks without a page load to prompt the check.
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
  }

  /** @param {() => void} use */
  #offer(use) {
    const refuse = () => note(_("The update has to wait until your game can be saved."));
    note(_("A new version is ready. Your game will be kept."), {
      label: _("Update"),
      use: () => (this.saveAll() ? use() : refuse()),
    });
  }
}
