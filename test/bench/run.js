// Runs the product beside hledger, ledger and LibreOffice on the same seeded books. See docs/speed.md.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../scripts/build/bundle.js";
import { ROOT } from "../../scripts/paths.js";
import { secondsOf, timeAddin } from "./addin.js";
import { asLedgerFile, asTable, isDebitNormal, QUESTIONS, seededEntries } from "./books.js";
import { timeFilters } from "./filters.js";
import { measure, measureInTurn, timeSumifs, wb } from "./programs.js";

const [SMALL, MEDIUM, LARGE] = [1_000, 10_000, 100_000];
const RUNS = 5;

const folder = mkdtempSync(join(tmpdir(), "wb-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

await bundle({
  root: ROOT,
  ssr: { noExternal: true },
  build: {
    ssr: "test/bench/product.js",
    outDir: join(folder, "product"),
    rolldownOptions: { output: { entryFileNames: "product.mjs", chunkFileNames: "[name].mjs" } },
  },
});
const product = await import(pathToFileURL(join(folder, "product/product.mjs")));

const time = (seconds) => (seconds < 1 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(1)} s`);

function show(work, figures, value, limit, isFloor = false) {
  const verdict = (isFloor ? value >= limit : value <= limit) ? "met" : "MISSED";
  console.log(
    `| ${work} | ${figures} | ${Number(value.toPrecision(3))} | ${isFloor ? "≥" : "≤"} ${limit} | ${verdict} |`,
  );
}

function showCosts(work, ours, theirs, limit) {
  show(
    `${work}: time`,
    `${time(ours.seconds)} against ${time(theirs.seconds)}`,
    ours.seconds / theirs.seconds,
    limit,
  );
  const memory = `${ours.megabytes.toFixed(0)} against ${theirs.megabytes.toFixed(0)} MB`;
  show(`${work}: memory`, memory, ours.megabytes / theirs.megabytes, limit);
}

function makeBooks(count) {
  const entries = seededEntries(new product.Dice(count), count);
  writeFileSync(join(folder, `${count}.csv`), asTable(entries));
  return {
    entries,
    imported: measure(folder, wb("import", `${count}.csv`, "--closing", "no", "--out", `${count}.xlsx`)),
  };
}

function showFilters(count) {
  const [whole, ...filtered] = timeFilters(product, count);
  for (const { filter, first, usual } of filtered) {
    const figures = `${time(usual)} against ${time(whole.usual)}, and at first ${time(first)} against ${time(whole.first)}`;
    show(`1,000 cells for \`${filter}\` against no filter`, figures, usual / whole.usual, 2);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Work | Figures | Result | Target | |\n|---|---|---|---|---|");
// `npm run bench -- filters 5000` measures only the filters, on that many entries.
const [only, onlyCount = LARGE] = process.argv.slice(2);
if (only === "filters") {
  showFilters(Number(onlyCount));
  process.exit();
}
const [, medium, large] = [SMALL, MEDIUM, LARGE].map(makeBooks);
writeFileSync(join(folder, "books.ledger"), asLedgerFile(large.entries));

const [hledger, ledger, ...verified] = measureInTurn(
  folder,
  [
    ...["hledger", "ledger"].map((program) => [program, "-f", "books.ledger", "bal"]),
    ...[MEDIUM, LARGE].map((count) => wb("verify", `${count}.xlsx`)),
  ],
  RUNS,
);
showCosts("`wb verify` against `hledger bal`", verified[1], hledger, 0.75);
showCosts("`wb verify` against `ledger bal`", verified[1], ledger, 1);

const packaged = [MEDIUM, LARGE].map((count) =>
  measure(folder, wb("package", `${count}.xlsx`, "--to", "2025-12-31", "--out", `${count}.zip`)),
);
showCosts("Ten times the entries, import", large.imported, medium.imported, 12);
showCosts("Ten times the entries, verify", verified[1], verified[0], 12);
showCosts("Ten times the entries, package", packaged[1], packaged[0], 12);

const sumifs = timeSumifs(folder, large.entries, product.writeWorkbook);
const few = await timeAddin(product, join(folder, `${SMALL}.xlsx`));
const many = await timeAddin(product, join(folder, `${LARGE}.xlsx`));
assert.deepEqual(
  many.figures.map((figure) => Math.round(figure * 100)),
  sumifs.cents.map((cents, index) => (isDebitNormal(QUESTIONS[index].account) ? cents : 0 - cents)),
);
show(
  "1,000 `WB.BALANCE` cells, times faster than SUMIFS",
  `${time(many.firstCells)} against ${time(sumifs.seconds)}`,
  sumifs.seconds / many.firstCells,
  500,
  true,
);
show(
  "A backdated posting and those cells, against 1,000 entries",
  `${time(many.posting)} against ${time(few.posting)}`,
  many.posting / few.posting,
  2,
);
show("Its syncs", `${many.cellsRead} cells read`, many.syncs, 4);
show("Opening: longest task, in ms", `${time(many.opening)} in all`, many.task * 1000, 200);
show("Opening: largest request or response, in MB", "", many.largestPayload / 1e6, 5);

const times = [];
for (const { name } of product.REPORTS.filter(({ of }) => !of?.isRequired)) {
  // Reports of subjects that these books don't use are refused, and are left out.
  const seconds = await secondsOf(() => product.runReport(many.books, { name })).catch((error) =>
    assert.ok(error.code, error),
  );
  if (seconds !== undefined) times.push({ name, seconds });
}
for (const { name, seconds } of times.sort((a, b) => b.seconds - a.seconds).slice(0, 4)) {
  show(
    `Slowest reports: \`${name}\``,
    `${time(seconds)} against ${time(ledger.seconds)}`,
    seconds / ledger.seconds,
    0.1,
  );
}
showFilters(LARGE);
process.exit();
