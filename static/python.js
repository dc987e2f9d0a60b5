// The interpreter that PyScript is given: Pyodide, with our compiled packs as its library.
// It starts at once, while PyScript itself is still loading.
import * as batch from "./batch.js";

const site = window.ginSite;
const absolute = (path) => new URL(path, document.baseURI).href;
const LIBRARY = "/library/";

async function download(url) {
  const response = await url;
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

// Fetches a pack (gin/site/packs.py has the format) and returns what writes it to a file system.
async function fetchPack(name) {
  const { body } = await download(fetch(site.app + name));
  const unzipped = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  return (FS) => {
    let at = bytes.indexOf(10) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    for (const [path, size] of Object.entries(sizes)) {
      FS.mkdirTree(LIBRARY + path.replace(/[^/]*$/, ""));
      FS.writeFile(LIBRARY + path, bytes.subarray(at, (at += size)), { canOwn: true });
    }
  };
}

async function reportProgress(response) {
  const reader = response.body.getReader();
  for (let chunk, bytes = 0; !(chunk = await reader.read()).done; ) {
    site.progress((0.9 * (bytes += chunk.value.length)) / site.wasmBytes);
  }
}

// A download that fails is reported, and what waits for it is left waiting.
const orReport = (promise) => promise.catch(() => new Promise(site.downloadFailed));

// Pyodide fetches its WebAssembly itself, shows no progress, needs the right MIME type and
// swallows errors. So we stand in, once, for the function that it hands the download to.
function watchWasm() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    let response = await orReport(download(source));
    // The offline copy arrives at once, and counting its bytes would only slow it down.
    const stored = performance.getEntriesByType("navigation")[0]?.workerStart;
    const received = stored || orReport(reportProgress(response.clone()));
    if (response.headers.get("Content-Type") !== "application/wasm") {
      response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    }
    return instantiateStreaming(response, imports).catch(async (error) => {
      await received;
      site.failed(error);
      throw error;
    });
  };
}

async function start() {
  const core = orReport(fetchPack("core.pack"));
  const [loader, emscripten] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(absolute(site.runtime + name))),
  ).catch(() => new Promise(() => {})); // boot.js reports a script that does not load
  watchWasm();
  const pyodide = await loader.loadPyodide({
    indexURL: absolute(site.runtime),
    createPyodideModule: emscripten.default,
    lockFileContents: { info: site.pyodide, packages: {} },
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => (await core)(FS),
    stderr: console.error,
  });
  site.install = async (name) => (await fetchPack(name))(pyodide.FS);
  site.import = (path) => import(absolute(site.app + path));
  // Python cannot hold a window of another origin: Pyodide would read its properties.
  site.tellHost = (message) => parent !== window && parent.postMessage(message, "*");
  site.batch = batch;
  site.progress(0.95);
  return pyodide;
}

const started = start();
started.catch(site.failed);

export const version = "self-hosted";
export const loadPyodide = () => started;
