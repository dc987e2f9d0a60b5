// po.cjs IN OUT: writes each .po file in IN to OUT as JSON, under the same name.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

async function main(given, out) {
  const { po } = await import(pathToFileURL(require.resolve("gettext-parser")));
  for (const name of fs.readdirSync(given)) {
    const text = new TextDecoder().decode(fs.readFileSync(path.join(given, name)));
    try {
      fs.writeFileSync(path.join(out, name), JSON.stringify(po.parse(text, { validation: true })));
    } catch (error) {
      console.error(`${name} cannot be read: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

main(...process.argv.slice(2));
