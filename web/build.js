// Builds the page: node build.js FOLDER
// Packages come from node_modules/ here or, where it is set, from the folder in NODE_PATH.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const here = dirname(fileURLToPath(import.meta.url));
const packages = process.env.NODE_PATH ?? join(here, "node_modules");
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
if (!process.argv[2]) throw new Error("Usage: node build.js FOLDER");
const out = resolve(process.argv[2]);

const licence = (name) =>
  `${name}\n\n${readFileSync(join(packages, name, "LICENSE"), "utf8").trim()}\n`;

const { outputFiles } = esbuild.buildSync({
  absWorkingDir: here,
  entryPoints: { app: "src/main.tsx" },
  nodePaths: [packages],
  outdir: out,
  bundle: true,
  minify: true,
  write: false,
  target: ["chrome98", "firefox98", "safari15.4"],
  loader: { ".svg": "text" },
  banner: { js: "/* Plyboard. Third-party licences: /licenses.txt */" },
});

const files = {
  "index.html": readFileSync(join(here, "src/index.html")),
  "icon.svg": readFileSync(join(here, "src/icon.svg")),
  "app.js": outputFiles.find((file) => file.path.endsWith(".js")).contents,
  "app.css": outputFiles.find((file) => file.path.endsWith(".css")).contents,
  "licenses.txt": ["preact", "cm-chessboard", "uqr"].map(licence).join("\n\n"),
};

mkdirSync(out, { recursive: true });
for (const [name, bytes] of Object.entries(files)) {
  writeFileSync(join(out, name), bytes);
  writeFileSync(join(out, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
