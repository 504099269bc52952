import { join } from "node:path";
import { ROOT } from "../paths.js";
import { bundle } from "./bundle.js";
import { copyCached } from "./cache.js";

const PAGE = join(ROOT, "dev/workbench/page");
const VENDOR = join(PAGE, "vendor.js");

/** Univer and exceljs are nearly all of the page and seldom change, so they are bundled apart and kept. */
export async function buildWorkbench(outDir) {
  await bundle({
    root: PAGE,
    build: {
      outDir,
      minify: false,
      rolldownOptions: {
        external: (id) => id.endsWith("/vendor.js"),
        makeAbsoluteExternalsRelative: false,
        output: { entryFileNames: "workbench.js", paths: () => "./vendor.js" },
      },
    },
  });
  await copyCached({ inputs: [VENDOR, import.meta.filename], make: bundleVendor, destination: outDir });
}

async function bundleVendor(outDir) {
  await bundle({
    root: PAGE,
    build: {
      outDir,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: VENDOR,
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "vendor.js", assetFileNames: "vendor[extname]" },
      },
    },
  });
}
