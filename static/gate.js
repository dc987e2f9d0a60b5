// What cannot wait for a request: turning away a browser that is too old, starting the downloads,
// and hearing Play. The build puts this in the page, as ES5 so that every browser can read it.
// Hosts' policies name its hash (docs/hosting.md), so whatever may change belongs in boot.js.
(() => {
  var styles = [
    "(animation-composition: add)", // Chrome 112, the oldest that Pyodide is tested on
    "(height: 1dvh)",
    "(width: 1cqw)",
    "selector(:has(a))", // Firefox 121
  ];
  var fit =
    window.DecompressionStream && // Safari 16.4
    window.CSS &&
    styles.every((style) => CSS.supports(style));
  if (!fit) return document.documentElement.setAttribute("data-too-old", "");
  if (window.ginSite) return;

  var site = (window.ginSite = JSON.parse(document.getElementById("site-facts").textContent));
  addEventListener("click", (event) => event.target.id === "play" && (site.playPressed = true));
  // As tags in the page, these would be downloaded even by a browser that cannot run them.
  if (!window.WebAssembly) return;
  site.links.forEach((link) => document.head.append(Object.assign(document.createElement("link"), link)));
})();
