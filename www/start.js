// Runs before the app, in any browser, and keeps its address from build to build. So it can speak
// where the app cannot: in a browser that is too old, and in a cached page whose build has gone.

(function () {
  var FRESH = /[?&]fresh=\w+$/;
  var BUILD = /app-[0-9a-f]{12}/;

  var isRecent = window.WebAssembly && window.HTMLDialogElement && CSS.supports("selector(:is(p))");
  if (!isRecent) {
    document.body.setAttribute("data-state", "too-old");
    document.querySelectorAll("#failure")[0].setAttribute("hidden", "");
    document.querySelectorAll("#page")[0].setAttribute("hidden", "");
    document.querySelectorAll("#too-old")[0].removeAttribute("hidden");
    return;
  }

  var ownBuild = String(BUILD.exec(document.head.innerHTML));
  var isFresh = FRESH.test(location.search);
  if (isFresh) history.replaceState(history.state, "", location.pathname + location.search.replace(FRESH, "") + location.hash);

  /** The page at an address that no cache has seen. */
  function freshPage() {
    return location.pathname + (location.search ? location.search + "&" : "?") + "fresh=" + Date.now();
  }

  /** A page that came this way never goes again, so there can be no loop. */
  function leaveIfOutdated() {
    if (isFresh) return;
    fetch(freshPage())
      .then(function (response) {
        return response.text();
      })
      .then(function (page) {
        if (BUILD.test(page) && page.indexOf(ownBuild) < 0) location.replace(freshPage() + location.hash);
      })
      .catch(function () {});
  }

  addEventListener("unjam-file-missing", leaveIfOutdated);
  // WebKit fires DOMContentLoaded without waiting for the styles.
  addEventListener("load", function () {
    var hasStyles = getComputedStyle(document.body).getPropertyValue("--page");
    if ("unjam" in window && hasStyles) return;
    document.body.setAttribute("data-state", "failed");
    leaveIfOutdated();
  });
})();
