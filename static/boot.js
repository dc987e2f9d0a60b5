// What must happen before Python is up: run the runtime, show progress and choices, remember
// Play, sketch the table, explain a failure. Its sentences are in boot.html.
import "./gate.js"; // in case a host's policy has blocked the copy in the page
import { byId, create, find, findAll, root } from "./early/dom.js";
import { matchUnderWay, parsed } from "./early/stored.js";
import * as early from "./early/table.js";
import { languageFor } from "./language-choice.js";

const site = window.ginSite;
const STALL_MS = 30_000;
const SLOW_MS = 6000; // a shuffle that lasts longer says how far the download has got
const state = { done: 0, failure: null, stalled: false, play: Boolean(history.state?.playPressed) };
const suspects = new Set(); // files of which the browser's cache may hold a bad copy
let stallTimer;

const query = new URLSearchParams(location.search);
const loading = () => document.body.dataset.phase === "loading";
const set = (id, properties) => Object.assign(byId(id) ?? {}, properties);
const isOurs = (text) => text.includes(site.app) || text.includes(site.runtime); // not an extension's

function sentence(name, detail) {
  const { content } = byId("boot-words");
  return find(`[data-say="${name}"]`, content).textContent.replace("{detail}", () => detail);
}

function show() {
  if (!loading()) return;
  if (state.play) document.body.dataset.playPressed = "1";
  const problem = state.failure ? sentence(...state.failure) : state.stalled ? sentence("stalled") : "";
  const step = state.done < 0.9 ? "loading" : "setting";
  const status = problem ? "" : sentence(state.play ? `${step}-to-play` : step);
  set("load-progress", { max: 1, value: state.done, hidden: Boolean(state.failure) });
  set("load-error", { hidden: !problem });
  // Unchanged text is left alone, or a screen reader would read it out again.
  for (const [id, text] of [["load-status", status], ["load-error-text", problem]]) {
    if (byId(id)?.textContent !== text) set(id, { textContent: text });
  }
  const sketched = early.update({ play: state.play, problem }, sentence);
  if (sketched === "shuffle" && performance.now() > SLOW_MS) {
    early.note(sentence("slow", Math.round(state.done * 100)));
  }
}

function progress(done) {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => show((state.stalled = true)), STALL_MS);
  const step = Math.floor(done * 20) / 20; // each repaint takes time from the start-up
  if (step > state.done || state.stalled) show(Object.assign(state, { done: step, stalled: false }));
}

// The first failure is the cause of the rest. But what a policy blocks fails first as a download,
// and a script that is missing may crash its importer before the browser reports it.
const depth = (name) => ({ policy: 2, crashed: 0 })[name] ?? 1;

function fail(name, detail) {
  site.blocked ||= name === "policy";
  if (!state.failure || depth(name) > depth(state.failure[0])) state.failure = [name, detail];
  show();
}

function failed(error) {
  const script = error?.name === "TypeError" && /https?:\S+\.js$/.exec(error.message)?.[0];
  if (script && isOurs(script)) return scriptFailed(script); // an import, which names its file
  fail("crashed", String(error?.message ?? error).trim().split("\n").pop());
}

function downloadFailed(url, why, detail) {
  suspects.add(url);
  fail(why, detail);
}

// A browser does not say why a script failed, so we ask for it again and look.
async function scriptFailed(url) {
  const response = await fetch(url).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (text == null) return downloadFailed(url, "network");
  const type = response.headers.get("Content-Type") ?? "";
  const isPage = text.trimStart().startsWith("<");
  const mistyped = response.ok && !isPage && !type.includes("javascript");
  downloadFailed(url, mistyped ? "mistyped" : "missing", type);
}

// The entry of the list of rules for a player's own choice (has_chosen_rules in
// gin/profile/settings.py), or else for the club's default.
function usualRules({ rules, changed }) {
  const entry = (set, special) => (Object.keys(set).length > 1 ? special : set.preset);
  const own = rules && entry(rules, "house");
  return own && (own !== "classic" || changed?.rules) ? own : entry(site.online.rules, "club");
}

// Shows the club's name, the player's colours and the match that Play would start.
function recall() {
  const kept = parsed("settings");
  const looks = { theme: kept.theme, felt: kept.felt, cardSize: kept.card_size };
  for (const name in looks) root.dataset[name] ??= looks[name] ?? "";
  const club = site.online.name;
  if (club) find("#landing h1").prepend(create("small", { textContent: club }));
  if (query.get("house")) query.set("rules", "link");
  const lists = [["level", kept.level, "checked", "defaultChecked"], ["rules", usualRules(kept), "selected", "defaultSelected"]];
  for (const [name, remembered, chosen, byDefault] of lists) {
    const wanted = query.get(name) ?? remembered;
    const entries = findAll(`#landing input[name=${name}], #landing [name=${name}] option`);
    if (entries.some((entry) => entry[chosen] && !entry[byDefault])) continue; // the player was quicker
    if (!entries.some(({ value }) => value === wanted)) continue;
    for (const entry of entries) entry[byDefault] = entry.value === wanted;
  }
  if (matchUnderWay()) set("continue", { hidden: false });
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
  const again = { cache: "reload", signal: AbortSignal.timeout(3000) };
  await Promise.allSettled([...suspects].map(async (url) => (await fetch(url, again)).blob()));
  // History state outlives the reload even where storage is denied.
  history.replaceState({ ...history.state, playPressed: state.play }, "");
  location.reload();
}

function listen() {
  const whileLoading = (kind, handle) => addEventListener(kind, (e) => loading() && handle(e), true);
  whileLoading("error", ({ target, error, filename }) => {
    const url = target.src ?? target.href ?? filename ?? "";
    if (!isOurs(url)) return;
    if (target === window && error?.name !== "SyntaxError") failed(error);
    else if (url.endsWith(".js")) scriptFailed(url);
  });
  whileLoading("unhandledrejection", ({ reason }) => isOurs(reason?.stack ?? "") && failed(reason));
  whileLoading("securitypolicyviolation", ({ blockedURI, disposition, effectiveDirective }) => {
    if (disposition !== "report" && isOurs(blockedURI)) fail("policy", effectiveDirective);
  });
  whileLoading("click", ({ target }) => {
    if (target.closest("#play, #continue")) show((state.play = true));
    if (target.closest("#load-retry")) retry();
  });
  for (const kind of ["storage", "hashchange"]) whileLoading(kind, show); // the sketch may be out of date
}

// The browser offers this once, maybe before Python is up. The game uses it to protect saved data.
addEventListener("beforeinstallprompt", (offer) => (window.ginInstallOffer = offer));

// Finds what would stop the game, before Python is started for nothing.
function checkHost() {
  if (!window.WebAssembly) return fail("no-wasm");
  try {
    Function("");
  } catch {
    fail("policy", "script-src");
  }
  if (!byId("boot-style").sheet) {
    fail("policy", "style-src");
    byId("load-error").scrollIntoView();
  }
  new Image().src = `${site.app}static/cards/big/AS.svg`; // a policy against pictures then shows
}

function runScripts() {
  for (const src of site.entries) {
    document.head.append(create("script", { type: "module", async: false, src }));
  }
}

function start() {
  Object.assign(site, { progress, failed, downloadFailed, scriptFailed, early });
  byId("not-started")?.remove();
  if (state.play) history.replaceState({ depth: history.state.depth }, "");
  state.play ||= Boolean(site.playPressed);
  if (location.hash === "#play") {
    // The visitor has pressed Play already, on the page that embeds this one.
    state.play = true;
    history.replaceState(null, "", location.pathname + location.search);
  }
  if (query.get("embed") === "1") root.dataset.embed = "1";
  if (query.get("deal")) root.dataset.shared = "";
  listen();
  checkHost();
  if (!state.failure) runScripts();
  recall();
  progress(0);
  show();
}

// A browser that is too old has no `site`, and is told so in its own language.
async function begin(facts) {
  const code = languageFor(facts, query.get("lang"), parsed("settings").language);
  try {
    if (code !== "en") await (await import(new URL(`${facts.app}static/language.js`, location))).translate(facts, code);
  } catch {
    facts.missed = facts.languages[code];
  }
  if (site) start();
}

begin(site ?? JSON.parse(byId("site-facts").textContent));
