// Builds the page: node build.js FOLDER
// Each file is written compressed. Those in assets/ are fetched on demand, and named by their contents.
// Packages come from node_modules/ here or, where it is set, from the folder in NODE_PATH.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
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

// Fluent's packages hold no copy of their licence.
const fluentLicence = readFileSync(join(here, "fluent-licence.txt"), "utf8");

const files = {
  "icon.svg": readFileSync(join(here, "src/icon.svg")),
  "licenses.txt": [...["preact", "cm-chessboard", "uqr"].map(licence), fluentLicence].join("\n\n"),
};

const catalogues = {};
for (const language of readdirSync(join(here, "locales")).sort()) {
  const folder = join(here, "locales", language);
  const parts = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  const text = parts.join("\n").replace(/^(#.*)?\r?\n/gm, "");
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
  const name = `assets/${language}-${digest}.ftl`;
  files[name] = text;
  catalogues[language] = `/${name}`;
}

// esbuild makes a file for each set of screens that share code. If every screen imports the whole
// first screen, that stays one file and not thirty, which matters to a class behind one address.
const screens = {
  name: "screens",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "screen", path: relative(here, join(resolveDir, path)) }
        : undefined,
    );
    build.onLoad({ namespace: "screen", filter: /./ }, ({ path }) => ({
      contents: `import "./src/main"; export * from "./${path}";`,
      resolveDir: here,
    }));
  },
};

const { outputFiles } = await esbuild.build({
  absWorkingDir: here,
  entryPoints: { app: "src/main.tsx" },
  nodePaths: [packages],
  outdir: out,
  bundle: true,
  splitting: true,
  format: "esm",
  chunkNames: "assets/[name]-[hash]",
  minify: true,
  write: false,
  target: ["chrome98", "firefox98", "safari15.4"],
  loader: { ".svg": "text", ".pgn": "text" },
  plugins: [screens],
  define: { CATALOGUES: JSON.stringify(catalogues) },
  banner: { js: "/* Plyboard. Third-party licences: /licenses.txt */" },
});
for (const { path, text } of outputFiles)
  if (!/assets.*\.css$/.test(relative(out, path))) files[relative(out, path)] = text;

const [first] = files["app.js"].match(/assets\/[\w-]+\.js/);
files["index.html"] = readFileSync(join(here, "src/index.html"), "utf8").replace(
  "</head>",
  `  <link rel="modulepreload" href="/${first}" />\n  </head>`,
);

rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [name, bytes] of Object.entries(files))
  writeFileSync(join(out, `${name}.gz`), gzipSync(bytes, { level: 9 }));
