// zero.cjs IN OUT: cuts the font IN/font.woff2 down to its digit zero, as OUT/zero.woff2.
const fs = require("node:fs");
const path = require("node:path");
const subset = require("subset-font");

const [given, out] = process.argv.slice(2);
subset(fs.readFileSync(path.join(given, "font.woff2")), "0", { targetFormat: "woff2" }).then((font) =>
  fs.writeFileSync(path.join(out, "zero.woff2"), font),
);
