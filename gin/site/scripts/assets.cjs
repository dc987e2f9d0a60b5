// assets.cjs IN OUT: minifies .css, bundles .js with the npm packages that it imports, and
// assembles .wat to .wasm.
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");

async function convert(file) {
  if (file.endsWith(".css")) {
    return esbuild.transformSync(fs.readFileSync(file), { loader: "css", minify: true }).code;
  }
  if (file.endsWith(".wat")) {
    const module = (await require("wabt")()).parseWat(file, fs.readFileSync(file, "utf8"));
    module.validate();
    return module.toBinary({}).buffer;
  }
  const options = { entryPoints: [file], bundle: true, format: "esm", minify: true, write: false };
  return esbuild.buildSync({ ...options, nodePaths: [process.env.NODE_PATH] }).outputFiles[0].text;
}

async function main(given, out) {
  for (const name of fs.readdirSync(given, { recursive: true })) {
    if (!path.extname(name)) continue;
    const target = path.join(out, name.replace(/\.wat$/, ".wasm"));
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, await convert(path.join(given, name)));
  }
}

main(...process.argv.slice(2));
