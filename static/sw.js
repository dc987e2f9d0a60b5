// Keeps one whole release for offline play. gin/web/browser/updates.py is the page's side.
// The build sets RELEASE, and FILES: {path: SHA-256}, above this line.
const BASE = registration.scope;
const OURS = `gin-rummy ${BASE} `; // other installs on this host have another scope
const CACHE = OURS + RELEASE;
const PARALLEL_FETCHES = 4;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const languageOf = (path) => path.match(/\/languages\/(\w+)\.json$/)?.[1];

// This release's copy, or else an older release's: an open tab may still be running that one.
async function stored(url) {
  for (const cacheName of new Set([CACHE, ...(await ourCaches())])) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// A host in mid-upload may answer with another release's file, or with its error page.
async function isGenuine(path, response) {
  if (!response?.ok) return false;
  // Some hosts add their own tags to pages, so the page is known by the release that it names.
  if (path === "index.html") return (await response.clone().text()).includes(`app/${RELEASE}/`);
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === FILES[path];
}

async function store(cache, path) {
  const url = BASE + path;
  for (const get of [stored, fetch, () => fetch(url, { cache: "reload" })]) {
    const response = await get(url);
    if (await isGenuine(path, response)) {
      // A browser refuses to navigate to a response that came by a redirect.
      return cache.put(url, response.redirected ? new Response(response.body, response) : response);
    }
  }
  throw new Error(`${url} is not the file of release ${RELEASE}`);
}

// The languages that the player has used, in any release: static/language.js stores each at first.
async function usedLanguages() {
  const held = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(held.flat().map(({ url }) => languageOf(url)));
}

// Stores whatever is missing. The page goes in last, so that it is never there without its files.
async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url.slice(BASE.length)));
  const used = await usedLanguages();
  const wanted = (path) => path !== "index.html" && (!languageOf(path) || used.has(languageOf(path)));
  const missing = Object.keys(FILES).filter((path) => !held.has(path) && wanted(path));
  const work = async () => {
    while (missing.length) await store(cache, missing.pop());
  };
  await Promise.all(Array.from({ length: PARALLEL_FETCHES }, work));
  if (!held.has("index.html")) await store(cache, "index.html");
}

// A tab says which release it runs, and is told which one a reload would give it.
async function greet(tab, release) {
  await fill(); // another app on this host may have emptied every cache
  const alone = (await clients.matchAll()).length === 1;
  if (alone && release === RELEASE && !registration.installing && !registration.waiting) {
    for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  }
  tab.postMessage(RELEASE);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  // The player may have taken up a language since this release was stored.
  if (event.data === "take over") event.waitUntil(fill().then(() => void skipWaiting(), console.warn));
  else event.waitUntil(greet(event.source, event.data).catch(console.warn));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const path = request.url.slice(BASE.length).replace(/[?#].*/, "") || "index.html";
  if (!Object.hasOwn(FILES, path) && !/^(app|runtime)\/[0-9a-f]{16}\//.test(path)) return;
  const url = BASE + path;
  const copy = path === "index.html" ? caches.match(url, { cacheName: CACHE, ignoreVary: true }) : stored(url);
  event.respondWith(copy.catch(() => null).then((response) => response ?? fetch(request)));
});
