// cards.cjs IN OUT: minifies the card faces in IN's folders.
const fs = require("node:fs");
const path = require("node:path");
const { optimize } = require("svgo");

const [given, out] = process.argv.slice(2);
// Paths are drawn on a grid over 1,000 units wide, so whole units are finer than any screen.
const overrides = { convertPathData: { floatPrecision: 0, makeArcs: false }, mergePaths: false };
const plugins = [{ name: "preset-default", params: { overrides } }];

for (const deck of fs.readdirSync(given)) {
  fs.mkdirSync(path.join(out, deck));
  for (const card of fs.readdirSync(path.join(given, deck))) {
    const face = fs.readFileSync(path.join(given, deck, card), "utf8");
    fs.writeFileSync(path.join(out, deck, card), optimize(face, { plugins }).data);
  }
}
