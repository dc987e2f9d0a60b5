// The interpreter that PyScript is given: Pyodide, with our compiled packs as its library.
// It starts at once, while PyScript itself is still loading.
import { batch } from "./batch.js";
import * as download from "./download.js";

const site = window.ginSite;
const absolute = (path) => new URL(path, document.baseURI).href;
const LIBRARY = "/library/";

// Python imports bytecode straight from a pack (gin/site/scripts/sitecustomize.py). Written out as files
// are the rest, what it needs to get that far, and the modules that the backup finds by their name.
const isFile = (path) => !path.endsWith(".pyc") || /^(encodings\/|sitecustomize)|\/documents\./.test(path);

// Installs an unzipped pack. gin/site/packs.py has the format.
function install(name, bytes, FS) {
  for (const folder of ["/packs", LIBRARY]) FS.mkdirTree(folder);
  FS.writeFile(`/packs/${name}`, bytes, { canOwn: true });
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [path, size] of Object.entries(sizes)) {
    at += size;
    if (!isFile(path)) continue;
    FS.mkdirTree(LIBRARY + path.replace(/[^/]*$/, ""));
    FS.writeFile(LIBRARY + path, bytes.subarray(at - size, at));
  }
}

async function countWasm(response) {
  let bytes = 0;
  await download.eachChunk(response, (chunk) => {
    site.progress((0.9 * (bytes += chunk.length)) / site.wasmBytes);
  });
  if (bytes !== site.wasmBytes) throw download.failure("missing");
}

// A download that fails is reported, and what waits for it is left waiting.
const orReport = (url, promise) =>
  promise.catch(({ why }) => new Promise(() => site.downloadFailed(url, why ?? "network")));

const runtimeScript = (url) => import(url).catch(() => new Promise(() => site.scriptFailed(url)));

function fetchPack(name) {
  const url = site.app + name;
  return orReport(url, download.patiently(url, () => site.progress(0)).then(download.unzip));
}

// Compiles the WebAssembly as it arrives, under any MIME type, and shows how far it has got.
async function compileWasm(onReceived) {
  const url = `${site.runtime}pyodide.asm.wasm`;
  let response = await orReport(url, download.answered(fetch(url)));
  // The offline copy arrives at once, and counting its bytes would only slow it down.
  const stored = performance.getEntriesByType("navigation")[0]?.workerStart;
  const received = stored || orReport(url, countWasm(response.clone()));
  onReceived(received);
  if (response.headers.get("Content-Type") !== "application/wasm") {
    response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  }
  return WebAssembly.compileStreaming(response).catch(async (error) => {
    await received;
    return new Promise(() => site.failed(error));
  });
}

// Pyodide would fetch it only once its own scripts have run, and swallows errors. So we stand in,
// once, for the functions that it uses.
function supplyWasm(compiled) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (url, options) => (String(url).endsWith(".wasm") ? Promise.resolve({}) : fetch(url, options));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    [window.fetch, WebAssembly.instantiateStreaming] = [fetch, instantiateStreaming];
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports).catch((error) => new Promise(() => site.failed(error)));
    return { module, instance };
  };
}

async function start() {
  const core = fetchPack("core.pack");
  // Python can start without the game's own code, so that leaves the network to the interpreter.
  let compiled;
  const received = new Promise((resolve) => (compiled = compileWasm(resolve)));
  const game = received.then(() => fetchPack("game.pack"));
  const [loader, emscripten] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => runtimeScript(absolute(site.runtime + name))),
  );
  await site.painted; // the player's cards, if they have come back to a match
  supplyWasm(compiled);
  const pyodide = await loader.loadPyodide({
    indexURL: absolute(site.runtime),
    createPyodideModule: emscripten.default,
    lockFileContents: { info: site.pyodide, packages: {} },
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => install("core.pack", await core, FS),
    stderr: console.error,
  });
  install("game.pack", await game, pyodide.FS);
  if (site.blocked) await new Promise(() => {}); // it could start, but with no pictures, say
  site.install = async (name) => install(name, await download.unzipped(site.app + name), pyodide.FS);
  site.text = (path) => download.text(site.app + path);
  site.import = (path) => download.script(absolute(site.app + path));
  site.reloadPictures = download.pictures;
  // Python cannot hold a window of another origin: Pyodide would read its properties.
  site.tellHost = (message) => parent !== window && parent.postMessage(message, "*");
  site.framed = top !== self;
  site.batch = batch;
  site.progress(0.95);
  return pyodide;
}

const started = start();
started.catch(site.failed);

export const version = "self-hosted";
export const loadPyodide = () => started;
