// Both workers run this script: the table's answers requests, and the solver's also keeps
// searching between them.

import { startPython } from "./runtime.js";

/** @type {(request: string) => string} */
let handle;
let searching = false;
let lastWord = 0;

// Of the ways to yield, only a message both lets a new request in and costs almost nothing.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = () => {
  const reply = handle('{"type":"work"}');
  const { finding, busy } = JSON.parse(reply);
  // A word now and then tells the page that a long search has not hung.
  if (finding || !busy || performance.now() - lastWord > 1000) {
    lastWord = performance.now();
    postMessage({ reply, busy });
  }
  searching = busy;
  if (busy) nextSlice.port2.postMessage(null);
};

/** A worker that dies says nothing, but the browser does free its locks. */
function holdLifeline() {
  const lifeline = `demilune:${Math.random()}`;
  navigator.locks
    ?.request(lifeline, () => new Promise(() => postMessage({ lifeline })))
    .catch(() => {});
}

addEventListener("message", async ({ data: { start, request } }) => {
  try {
    if (start) {
      holdLifeline();
      handle = await startPython(start, (...progress) => postMessage({ progress }));
      postMessage({ ready: true });
      return;
    }
    postMessage({ reply: handle(request) });
    if (self.name === "solver" && !searching) {
      searching = true;
      nextSlice.port2.postMessage(null);
    }
  } catch (error) {
    console.error(error);
    const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
    postMessage({ failure: lines.at(-1) || "Python stopped." });
  }
});
