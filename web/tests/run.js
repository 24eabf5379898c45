// Runs one test file, which Node.js 18 cannot do itself: node web/tests/run.js FILE.ts
// $PLYBOARD_TEST_BUILD names the build folder, and $CHROMIUM a browser that is not on PATH.
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL, URL } from "node:url";
import { buildSync } from "esbuild";

const SKIPPED = 77;

// The headless shell comes first, as it takes a quarter less time.
process.env.CHROMIUM ??=
  ["chromium-headless-shell", "chromium", "chromium-browser"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((at) => join(at, name)))
    .find(existsSync) ?? "";
if (!process.env.CHROMIUM) {
  process.stderr.write("Skipped: there is no chromium on PATH.\n");
  process.exit(SKIPPED);
}

const source = process.argv[2];
const outfile = fileURLToPath(
  new URL(`../node_modules/.tests/${basename(source, ".ts")}.mjs`, import.meta.url),
);
buildSync({
  entryPoints: [source],
  outfile,
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
});
await import(pathToFileURL(outfile).href);
