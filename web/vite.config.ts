import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { lingui } from "@lingui/vite-plugin";
import { defineConfig, type Plugin } from "vite";
import { CHUNKS } from "./chunks.ts";
import { LANGUAGES } from "./lingui.config.ts";
import { macros } from "./macros.ts";

const FLAGS = "node_modules/flag-icons/flags/4x3";
const GROUND = "../src/mapnight/data/ground";
const LANGUAGE_DATA = "../src/mapnight/data/languages";
const ART = "src/art";
const PRINTED_FACES = { figtree: /wght-normal/, fraunces: /soft-normal|wght-italic/ };

function flags(): Plugin {
  return {
    name: "flags",
    generateBundle() {
      for (const file of readdirSync(FLAGS).filter((name) => /^\w\w\.svg$/.test(name))) {
        const source = readFileSync(`${FLAGS}/${file}`);
        this.emitFile({ type: "asset", fileName: `flags/${file}`, source });
      }
      // Vite collects the notices only of what is imported.
      const notice = readFileSync("node_modules/flag-icons/LICENSE");
      this.emitFile({ type: "asset", fileName: "flag-icons.LICENSE", source: notice });
    },
  };
}

/** The page has its own cut of Fraunces, so Vite doesn't find this either. */
function fontNotice(): Plugin {
  return {
    name: "font-notice",
    generateBundle() {
      const source = readFileSync("src/styles/fonts/LICENSE");
      this.emitFile({ type: "asset", fileName: "fraunces.LICENSE", source });
    },
  };
}

/** The art and fonts of the printed kits, under names that Python can count on. */
function printing(): Plugin {
  return {
    name: "printing",
    generateBundle() {
      const copy = (from: string, to: string) =>
        this.emitFile({ type: "asset", fileName: `print/${to}`, source: readFileSync(from) });
      for (const file of readdirSync(ART, { recursive: true, encoding: "utf8" })) {
        if (file.endsWith(".svg")) copy(`${ART}/${file}`, `art/${file.replaceAll("\\", "/")}`);
      }
      for (const [family, faces] of Object.entries(PRINTED_FACES)) {
        const folder = `node_modules/@fontsource-variable/${family}`;
        copy(`${folder}/LICENSE`, `fonts/${family}-licence.txt`);
        for (const file of readdirSync(`${folder}/files`).filter((name) => faces.test(name))) {
          copy(`${folder}/files/${file}`, `fonts/${file}`);
        }
      }
    },
  };
}

/** It is in the address of each of the ground's files, so that browsers can keep them for good. */
function groundDigest(): string {
  const digest = createHash("sha256");
  const files = readdirSync(GROUND, { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((name) => name.includes("."))) {
    digest.update(readFileSync(`${GROUND}/${file}`));
  }
  // The server words the ground's names from these.
  for (const name of ["places.jsonl", "server.po"]) {
    const wordings = LANGUAGES.map((code) => `${LANGUAGE_DATA}/${code}/${name}`);
    for (const file of wordings.filter(existsSync)) digest.update(readFileSync(file));
  }
  return digest.digest("hex").slice(0, 8);
}

export default defineConfig({
  plugins: [macros(), lingui({ failOnCompileError: true }), flags(), fontNotice(), printing()],
  define: {
    GROUND_DIGEST: JSON.stringify(groundDigest()),
    LANGUAGE_CODES: JSON.stringify(LANGUAGES),
  },
  build: {
    target: ["safari15", "ios15", "chrome100", "firefox99"],
    outDir: "../src/mapnight/static",
    emptyOutDir: true,
    // Inlined fonts would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    license: { fileName: "licences.md" },
  },
});
