#!/usr/bin/env node
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const main = resolve(process.env.WB_DIST ?? resolve(root, "dist"), "cli/main.cjs");

if (existsSync(main)) {
  createRequire(import.meta.url)(main);
} else {
  console.error(`wb isn't built yet. Run "npm run build" in ${root}, then try again.`);
  process.exitCode = 2;
}
