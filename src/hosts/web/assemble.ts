// Puts the compiled program, its script, its style and the licences into one page.
//   node assemble.ts PROGRAM.js SCRIPT.js PAGE.html NAME=LICENCE-FILE...

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [glue = "", script = "", page = "", ...licences] = process.argv.slice(2);
const text = (path: string): string => readFileSync(path, "utf8");
const beside = (name: string): string => text(join(import.meta.dirname, name));
const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const code = `${text(glue)}\n${text(script)}`;
// Any browser can understand this much.
const check = 'if (window.DecompressionStream && window.WebAssembly && window.OffscreenCanvas) document.body.className = "loading";';
const style = beside("page.css");
const parts: Record<string, string> = {
  // Nothing may be fetched, sent or framed, and no script may run but our own.
  POLICY: [
    "default-src 'none'",
    `script-src ${hashOf(check)} ${hashOf(code)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  ICON: `data:image/svg+xml,${encodeURIComponent(beside("../../packaging/mark1.svg"))}`,
  STYLE: style,
  CHECK: check,
  PROGRAM: gzipSync(readFileSync(glue.replace(/\.js$/, ".wasm")), { level: 9 }).toString("base64"),
  SCRIPT: code,
  LICENCES: licences
    .map((entry) => entry.split("="))
    .map(([name = "", path = ""]) => `======== ${name} ========\n\n${text(path)}`)
    .join("\n\n")
    .replaceAll("<", "‹"),
};
writeFileSync(page, beside("page.html").replace(/@([A-Z]+)@/g, (_whole, name: string) => parts[name] ?? ""));
