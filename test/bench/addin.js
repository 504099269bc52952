import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { areaOf } from "../../dev/host/areas.js";
import { startExcel } from "../../dev/host/node.js";
import { accountNumbered, dayNumbered, QUESTIONS } from "./books.js";
import { median } from "./programs.js";

const POSTINGS = 21;

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The longest that a timer had to wait while the work ran. The stand-in's own work counts too. */
async function longestTask(work) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)]);
  const timer = setInterval(tick, 1);
  await work();
  tick();
  clearInterval(timer);
  return longest / 1000;
}

/** Only the file's cells are loaded. Without the Date column's format, the add-in would ask for the whole file. */
function showDates(journal) {
  const column = journal.read("A1:Z1")[0].indexOf("Date");
  journal.style({ ...areaOf("A:A"), column }, { numberFormat: "yyyy-mm-dd" });
}

/** Opens the file in the add-in, under the stand-in, and then asks and posts. */
export async function timeAddin(product, file) {
  const host = await startExcel(product.readWorkbook(readFileSync(file)));
  showDates(host.model.sheet("Journal"));
  const session = new product.Session(await product.connectWorkbook());
  let task;
  const opening = await secondsOf(async () => (task = await longestTask(() => session.start())));
  const { largestPayload } = host.stats;

  const asked = QUESTIONS.map(({ account, day }) => [accountNumbered(account), dayNumbered(day)]);
  const balance = (given) =>
    product.evaluate({ standing: session.standing.get(), dateSystem: 1900 }, "BALANCE", given).result;
  const balances = () => asked.map(balance);
  const balanceOfFirst = () => balance([accountNumbered(0)]);
  let figures;
  const firstCells = await secondsOf(() => (figures = balances()));

  await new Promise((resume) => setTimeout(resume, 1000));
  const before = balanceOfFirst();
  const postings = [];
  for (let count = 0; count < POSTINGS; count++) {
    const lines = [
      { account: accountNumbered(0), debit: "1.00" },
      { account: accountNumbered(3), credit: "1.00" },
    ];
    host.resetStats();
    postings.push(
      await secondsOf(() => session.post([{ do: "post", date: dayNumbered(count), lines }]).then(balances)),
    );
  }
  const { syncs, cellsRead } = host.stats;
  assert.equal(Math.round((balanceOfFirst() - before) * 100), POSTINGS * 100);
  const { books } = session.standing.get();
  host.close();
  return {
    opening,
    task,
    largestPayload,
    firstCells,
    figures,
    posting: median(postings),
    syncs,
    cellsRead,
    books,
  };
}
