import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";

/** Lays out the probe add-in like a build, with the product's manifest and icons. Gives its folder. */
export function assembleProbe(parent) {
  const folder = join(parent, "probe");
  cpSync(join(import.meta.dirname, "probe"), folder, { recursive: true });
  cpSync(join(ROOT, "assets"), folder, { recursive: true });
  cpSync(join(ROOT, "manifest.xml"), join(folder, "manifest.xml"));
  return folder;
}
