// Written into the table's page, ahead of everything that it fetches. It has to work when no file
// can be found, and in browsers that can run no other script of ours, so it keeps to ES5.

(function () {
  /** @param {string} id @returns {any} */
  function byId(id) {
    return document.getElementById(id);
  }

  var folder = location.origin + location.pathname + "/" + location.search + location.hash;

  // Some hosts answer /folder with this page, whose files would then be sought in the folder above.
  if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
    // One that has redirected us here would do so again, for ever.
    if (performance.navigation.redirectCount) history.replaceState(history.state, "", folder);
    else location.replace(folder);
  }

  /** As new as anything that the page uses, in each of the browsers that it is built for. */
  function isRecent() {
    return window.CSS && CSS.supports("color", "color-mix(in srgb, red, red)");
  }

  /** @param {string} cause */
  function showFailure(cause) {
    document.documentElement.setAttribute("data-state", "failed");
    byId("splash").setAttribute("hidden", "");
    byId("failure").removeAttribute("hidden");
    byId("failure-cause").textContent = cause;
    byId("retry").onclick = function () {
      location.reload();
    };
    // A browser that does not know dialogs shows them all, and one that does may have opened one.
    [].forEach.call(document.querySelectorAll("dialog"), function (/** @type {any} */ dialog) {
      if (dialog.close) dialog.close();
      else dialog.setAttribute("hidden", "");
    });
  }

  var failure = "";
  var isTooOld = false;

  /** @param {ErrorEvent} event */
  function noteFailure(event) {
    if (!/\/assets\/(early|main)-/.test(event.filename)) return;
    if (failure) return;
    isTooOld = event.error instanceof SyntaxError || !isRecent();
    failure = event.message;
  }

  addEventListener("error", noteFailure);
  // By now the page's scripts have run, or have failed to.
  addEventListener("DOMContentLoaded", function () {
    removeEventListener("error", noteFailure);
    if (failure) showFailure(isTooOld ? byId("failure").getAttribute("data-too-old") : failure);
  });
})();
