// Writes the site's scripts, style and icon to a folder: node bundle.js OUT GOROOT.
// The playground command runs this, and adds the rest.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [outdir, goRoot] = process.argv.slice(2);

const { metafile } = await build({
  entryPoints: ["src/main.ts", "src/worker/worker.ts", "src/offline/service.ts", "src/style.css", "src/icon.svg"],
  alias: { "go-runtime": join(goRoot, "lib/wasm/wasm_exec.js") },
  loader: { ".svg": "copy" },
  entryNames: "[name]",
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  logLevel: "warning",
  outdir,
});

// The site hands on other people's code, so it carries their licences.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const licences = [...packages].toSorted().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(join(folder, name), "utf8")}`),
);
writeFileSync(join(outdir, "licences.txt"), licences.join("\n\n"));
