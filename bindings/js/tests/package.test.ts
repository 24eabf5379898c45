/** The packed package in an empty project: the manual's examples, their types, and a bundler. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { PACKAGE } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "plyboard-npm-"));
after(() => rmSync(project, { recursive: true }));

function run(command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd: project, encoding: "utf8" }).trim();
}

function write(name: string, text: string): string {
  writeFileSync(join(project, name), text);
  return name;
}

write("package.json", '{ "type": "module" }');
const tarball = run("npm", "pack", "--silent", PACKAGE);
run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);

const pages = [
  "README.md",
  "docs/programmers/README.md",
  "docs/programmers/javascript.md",
  "bindings/js/README.md",
];
const examples = pages.flatMap((page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```$/gms), ([, code = ""]) => code),
);

test("the examples give the values that their comments show", () => {
  let shown = 0;
  const programs = examples.map((code, index) => {
    const checked = code.replace(
      /^(.*); +\/\/ ((?:["[{\d]|true|false|null).*)$/gm,
      (_, got, want) => {
        shown++;
        return `assert.deepEqual(${got as string}, ${want as string});`;
      },
    );
    return write(`example${index}.js`, `import assert from "node:assert/strict";\n${checked}`);
  });
  assert.ok(shown >= examples.length);
  run("node", write("all.js", programs.map((name) => `import "./${name}";`).join("\n")));
});

test("tsc --strict accepts the examples and the package's types", () => {
  const files = examples.map((code, index) => write(`example${index}.ts`, code));
  const options = ["--strict", "--noEmit", "--lib", "es2020", "--module", "nodenext"];
  run(join(PACKAGE, "node_modules/.bin/tsc"), ...options, "--skipDefaultLibCheck", ...files);
});

test("the chess entry point bundles to under 120 KB gzipped, and runs", () => {
  const program =
    'export * from "plyboard"; import { Chess } from "plyboard"; console.log(new Chess().perft(2));';
  const outfile = join(project, "bundle.js");
  buildSync({
    stdin: { contents: program, resolveDir: project },
    bundle: true,
    format: "esm",
    outfile,
  });
  const size = gzipSync(readFileSync(outfile)).length;
  assert.ok(size < 120_000, `${size} bytes`);
  assert.equal(run("node", outfile), "400");
});

test("the package has the library's version, and no dependency", () => {
  const header = readFileSync("include/plyboard/base.h", "utf8");
  const parts = Array.from(
    header.matchAll(/^#define PLB_VERSION_\w+ (\d+)/gm),
    (match) => match[1],
  );
  const installed = run("npm", "ls", "--all", "--parseable", "--long").split("\n").slice(1);
  assert.deepEqual(
    installed.map((line) => line.split(":").at(-1)),
    [`plyboard@${parts.join(".")}`],
  );
});
