// Holds every part of the workbooks that we write to the schemas of ECMA-376, which aren't ours to include.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ROOT } from "./paths.js";

/** The first that fits a part's path is its schema. */
const SCHEMAS = [
  [/\.rels$/, "opc-xsd/opc-relationships.xsd"],
  [/Content_Types/, "opc-xsd/opc-contentTypes.xsd"],
  [/^xl\/charts\//, "dml-chart.xsd"],
  [/^xl\/drawings\//, "dml-spreadsheetDrawing.xsd"],
  [/^xl\//, "sml.xsd"],
];

/** The sample company's books, pack, Lines table and package, by name. */
function writeWorkbooks(folder) {
  const run = (...words) => execFileSync(process.execPath, words, { cwd: ROOT, stdio: "pipe" });
  const wb = (name, ...words) => {
    run("bin/wb.js", ...words, "--out", join(folder, name));
    return readFileSync(join(folder, name));
  };
  const books = join(folder, "books.xlsx");
  run("scripts/build.js", "cli");
  const written = {
    books: wb("books.xlsx", "sample"),
    pack: wb("pack.xlsx", "pack", books, "--month", "2025-11"),
    lines: wb("lines.xlsx", "report", books, "lines"),
  };
  const zip = unzipSync(wb("package.zip", "package", books, "--to", "2025-12-31"));
  return { ...written, package: Object.entries(zip).find(([name]) => name.endsWith(".xlsx"))[1] };
}

/** Excel writes and needs `xml:space` on a text, which its schema leaves out. */
function faultIn(schemas, path, part) {
  const [, schema] = SCHEMAS.find(([pattern]) => pattern.test(path));
  const input = Buffer.from(part).toString().replaceAll(' xml:space="preserve"', "");
  const checked = spawnSync("xmllint", ["--noout", "--schema", join(schemas, schema), "-"], { input });
  return checked.status === 0 ? undefined : String(checked.error ?? checked.stderr);
}

export function checkSchemas(schemas) {
  const folder = mkdtempSync(join(tmpdir(), "wb-schemas-"));
  try {
    const results = Object.entries(writeWorkbooks(folder)).map(([name, workbook]) => {
      const parts = Object.entries(unzipSync(workbook));
      const faults = parts.flatMap(([path, part]) => {
        const fault = faultIn(schemas, path, part);
        return fault ? [`${path}: ${fault}`] : [];
      });
      console.log(
        [`${name}: ${parts.length - faults.length} of ${parts.length} parts are valid`, ...faults].join("\n"),
      );
      return faults.length === 0;
    });
    return results.every(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
