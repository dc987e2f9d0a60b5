// What must happen before Python is up: show progress and choices, remember Play, explain a failure.
// The build puts this in the page's head, after the facts that it sets on `ginSite`.
const site = window.ginSite;
const STALL_MS = 30_000;
const DOWNLOAD_FAILED = "Part of the game could not be downloaded. Check your connection.";
const state = { done: 0, failure: "", stalled: false, play: Boolean(history.state?.playPressed) };
let stallTimer;

const loading = () => (document.body?.dataset.phase ?? "loading") === "loading";
const set = (id, properties) => Object.assign(document.getElementById(id) ?? {}, properties);

function show() {
  if (!document.body || !loading()) return;
  if (state.play) document.body.dataset.playPressed = "1";
  const stall = state.stalled ? "Loading has stalled. Check your connection." : "";
  const problem = state.failure || stall;
  const step = state.done < 0.9 ? "Loading the game…" : "Setting the table…";
  const status = problem ? "" : state.play ? `${step} Your match starts in a moment.` : step;
  set("load-progress", { max: 1, value: state.done });
  set("load-error", { hidden: !problem });
  // Unchanged text is left alone, or a screen reader would read it out again.
  for (const [id, text] of [["load-status", status], ["load-error-text", problem]]) {
    if (document.getElementById(id)?.textContent !== text) set(id, { textContent: text });
  }
}

site.progress = (done) => {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => show((state.stalled = true)), STALL_MS);
  const step = Math.floor(done * 20) / 20; // each repaint takes time from the start-up
  if (step > state.done || state.stalled) show(Object.assign(state, { done: step, stalled: false }));
};

site.fail = (why) => show((state.failure ||= why));

function failed(error) {
  const lastLine = String(error?.message ?? error).trim().split("\n").pop();
  site.fail(`The game could not start: ${lastLine}`);
}

async function scriptFailed(url) {
  const response = await fetch(url).catch(() => null);
  const type = response?.headers.get("Content-Type") ?? "no type";
  const mistyped = response?.ok && !type.includes("javascript");
  site.fail(mistyped ? `This site sends scripts with a wrong MIME type (${type}).` : DOWNLOAD_FAILED);
}

// Shows the player's colours and the match that Play would start. Python checks them again.
function recall() {
  let kept = {};
  try {
    const folder = location.pathname.replace(/[^/]*$/, "");
    kept = JSON.parse(localStorage.getItem(`gin-rummy:${folder}:settings`)) ?? {};
  } catch {} // storage is denied, or the settings are damaged
  for (const name of ["theme", "felt"]) document.documentElement.dataset[name] ??= kept[name] ?? "";
  const query = new URLSearchParams(location.search);
  const rules = Object.keys(kept.rules ?? {}).length > 1 ? "house" : kept.rules?.preset;
  for (const select of document.querySelectorAll("#landing .choices select")) {
    const wanted = query.get(select.name) ?? { rules, level: kept.level }[select.name];
    const options = [...select.options];
    if (!options.some(({ value }) => value === wanted)) continue;
    for (const option of options) option.defaultSelected = option.value === wanted;
  }
}

async function retry() {
  try {
    // The offline copy may be what is broken. It is let go only if the site can be reached.
    const fresh = { cache: "no-store", signal: AbortSignal.timeout(3000) };
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration.scope === new URL(".", location).href && (await fetch("sw.js", fresh)).ok) {
      await registration.unregister();
    }
  } catch {} // no offline copy, or no network
  // History state outlives the reload even where storage is denied.
  history.replaceState({ playPressed: state.play }, "");
  location.reload();
}

addEventListener("error", ({ target, error, filename }) => {
  if (!loading()) return;
  const url = target.src ?? target.href ?? filename ?? "";
  if (!url.includes(site.app) && !url.includes(site.runtime)) return; // an extension's, say
  if (target === window) failed(error);
  else if (url.endsWith(".js")) scriptFailed(url);
}, true);

addEventListener("click", ({ target }) => {
  if (!loading()) return;
  if (target.closest("#play")) show((state.play = true));
  if (target.closest("#load-retry")) retry();
}, true);

Object.assign(site, { failed, downloadFailed: () => site.fail(DOWNLOAD_FAILED) });
if (state.play) history.replaceState(null, "");
if (location.hash === "#play") {
  // The visitor has pressed Play already, on the page that embeds this one.
  state.play = true;
  history.replaceState(null, "", location.pathname + location.search);
}
if (new URLSearchParams(location.search).get("embed") === "1") {
  document.documentElement.dataset.embed = "1";
}
if (!window.WebAssembly) site.fail("This browser has no WebAssembly, or has it turned off.");
if (!window.DecompressionStream) site.fail("This browser is too old to run the game.");
document.addEventListener("readystatechange", show);
document.addEventListener("readystatechange", recall, { once: true });
site.progress(0);
