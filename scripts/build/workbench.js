import { basename, join } from "node:path";
import { ROOT } from "../paths.js";
import { bundle } from "./bundle.js";
import { copyCached } from "./cache.js";

const PAGE = join(ROOT, "dev/workbench/page");
const VENDORS = ["vendor-univer.js", "vendor-exceljs.js"];
const VENDOR_FILES = VENDORS.map((name) => join(PAGE, name));

/** Univer and exceljs are nearly all of the page and seldom change, so they are bundled apart and kept. */
export async function buildWorkbench(outDir) {
  await bundle({
    root: PAGE,
    build: {
      outDir,
      target: "es2022",
      minify: false,
      rolldownOptions: {
        external: (id) => VENDORS.includes(basename(id)),
        makeAbsoluteExternalsRelative: false,
        output: { entryFileNames: "workbench.js", paths: (id) => `/${basename(id)}` },
      },
    },
  });
  await copyCached({
    inputs: [...VENDOR_FILES, import.meta.filename],
    make: bundleVendor,
    destination: outDir,
  });
}

async function bundleVendor(outDir) {
  await bundle({
    root: PAGE,
    build: {
      outDir,
      target: "es2022",
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: VENDOR_FILES,
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].js", assetFileNames: "vendor[extname]" },
      },
    },
  });
}
