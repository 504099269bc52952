import { describe, expect, test } from "vitest";
import { auditWorkbook } from "../../src/journal/audit";
import { isFromNewerFormat } from "../../src/journal/format";
import { entriesToRedact, redactedIfDue } from "../../src/journal/redaction";
import { replay } from "../../src/journal/replay";
import { finish } from "../../src/values/progress";
import { booksAfter, journalAfter, STAMP, workbookOf } from "../support/books";
import { forged } from "../support/workbooks";
import { auditOf, CHART, LONG_LOCK, sale, sha256, twoSales } from "./example";

const placed = (rows) => rows.map((row) => ({ row, at: row.seq + 1 }));
const faultOf = (rows) => finish(replay(placed(rows))).fault;
const faultAt = (row, words) => ({ row, message: expect.stringMatching(words) });
const changed = (rows, seq, cells) => rows.with(seq - 1, { ...rows[seq - 1], ...cells });

describe("a row that the rules wouldn't have written", () => {
  const journal = twoSales();
  const SALT = journal.rows[0].salt;

  test("is damage though its hash is right, and the reason is given", () => {
    const audit = auditOf(forged(journal, (rows) => (rows[3].debit = 901)));
    const words = /\(Seq 4, entry 1\) has a valid hash.*earlier copy.*The rules refuse it: .*0\.50/;
    expect(audit).toEqual({ status: "damaged", problems: [{ sheet: "Journal", ...faultAt(5, words) }] });
  });

  test.each([
    ["Recorded", { recorded: "2026-06-30" }],
    ["Recorded", { recorded: ` ${STAMP.at}` }],
    ["Recorded", { recorded: `${STAMP.at} ` }],
    ["Recorded", { recorded: "2026-02-30T12:00:00Z" }],
    ["Recorded", { recorded: "2026-06-30T24:00:00Z" }],
    ["By", { by: "Tester\u0007" }],
    ["End", { end: "stop" }],
    ["Salt", { salt: SALT.slice(0, -1) }],
    ["Salt", { salt: `${SALT}0` }],
    ["Salt", { salt: `r${"0".repeat(64)}` }],
    ["Memo", { memo: "Added nothing" }],
    ["Account name", { accountName: "Bank" }],
  ])("has its %s named when it holds %j", (header, cells) => {
    expect(faultOf(changed(journal.rows, 2, cells))).toEqual(
      faultAt(3, `Its ${header} isn't what the rules`),
    );
  });

  test("is found when it follows all of a command's own rows", () => {
    expect(faultOf(changed(journal.rows, 2, { end: "" }))).toEqual(faultAt(4, /no such row/));
  });

  test("is found when a command's rows stop short", () => {
    const { rows } = journalAfter([...CHART, sale(), { do: "close", through: "2026-01-31" }]);
    const cut = changed(rows.slice(0, 9), 9, { end: "done" });
    expect(faultOf(cut)).toEqual(faultAt(10, /more rows after it/));
  });

  test("is found when it continues nothing", () => {
    const { rows } = journalAfter([...CHART, LONG_LOCK]);
    expect(faultOf(rows.toSpliced(3, 2))).toEqual(faultAt(7, /no command “continued”/));
  });
});

test("rows can be replayed on from the books before them", () => {
  const { books } = finish(replay(placed(twoSales().rows.slice(3)), { start: booksAfter(CHART) }));
  expect(books.entries.size).toBe(2);
});

describe("a newer version's row", () => {
  test("is named, with the advice to update", () => {
    expect(auditOf(forged(twoSales(), (rows) => (rows[2].kind = "futureThing")))).toEqual({
      status: "newer",
      problems: [{ sheet: "Journal", ...faultAt(4, /newer version.*intact; update/) }],
    });
  });

  test.each([
    ["create", '{"result":{"format":99}}', true],
    ["upgrade", '{"to":99}', true],
    ["upgrade", '{"to":2}', false],
    ["create", '{"result":{"format":2}}', false],
    ["create", '{"result":{"format":1}}', false],
    ["create", '{"result":{"format":"99"}}', false],
    ["create", "{}", false],
    ["create", "{", false],
    ["lock", '{"result":{"format":99}}', false],
    ["closing", "", false],
    ["continued", "", false],
  ])("whether %s with the Data %s is one is %s", (kind, data, verdict) => {
    expect(isFromNewerFormat({ kind, data })).toBe(verdict);
  });
});

describe("removing an entry's memos", () => {
  const lines = [
    { account: "1000", debit: "5", memo: "Ann's account" },
    { account: "4000", credit: "5" },
  ];
  const { tip, rows } = journalAfter([
    ...CHART,
    sale({ memo: "Private", lines }),
    sale(),
    { do: "redact", entry: 1, reason: "Asked to" },
  ]);
  const tidied = rows.map((row) => redactedIfDue(tip.books, row));

  test("leaves their digest in place of the salt, and touches no other row", () => {
    const digest = sha256(JSON.stringify([rows[3].salt, "Private", "Ann's account"]));
    expect(tidied[3]).toEqual({ ...rows[3], memo: "", lineMemo: "", salt: `r${digest}` });
    expect(tidied.filter((row) => !rows.includes(row)).map(({ seq }) => seq)).toEqual([4, 5]);
  });

  test("is done only once", () => {
    expect(redactedIfDue(tip.books, tidied[3])).toBe(tidied[3]);
  });

  test.each([
    ["before", rows],
    ["after", tidied],
  ])("keeps the checkpoint, and the memos out of the books, %s they leave the sheet", (_, standing) => {
    const { books, checkpoint } = auditOf({ tip, rows: standing }).tip;
    expect(checkpoint).toEqual(tip.checkpoint);
    expect(books.entries.toArray().map(({ memo }) => memo)).toEqual(["", "Entry"]);
  });

  test("works for a reversal, whose usual memo the rules would write again", () => {
    const reversed = journalAfter([
      ...CHART,
      sale(),
      { do: "reverse", entry: 1, date: "2026-02-01" },
      { do: "redact", entry: 1, reason: "Asked to" },
    ]);
    const standing = reversed.rows.map((row) => redactedIfDue(reversed.tip.books, row));
    expect(auditOf({ ...reversed, rows: standing }).status).toBe("verified");
  });

  test("keeps them out of the books as they stood earlier, too", () => {
    const [first] = finish(auditWorkbook(workbookOf({ tip, rows }), sha256, new Set([5]))).snapshots.get(
      5,
    ).entries;
    expect([first.memo, first.lines[0].memo]).toEqual(["", undefined]);
  });

  test("excuses no other change to the entry's rows", () => {
    expect(faultOf(changed(tidied, 5, { date: "2026-01-11" }))).toEqual(faultAt(6, /Its Date/));
    expect(faultOf(changed(tidied, 4, { salt: "x" }))).toEqual(faultAt(5, /Its Salt/));
  });

  test("is permitted only by a redact record that names the entry", () => {
    const records = [
      { kind: "redact", data: '{"result":{"entries":[1,3]}}' },
      { kind: "lock", data: '{"result":{"entries":[2]}}' },
      { kind: "redact", data: '{"result":{"entries":"4"}}' },
      { kind: "redact", data: "{}" },
      { kind: "redact", data: "{" },
    ];
    expect([...entriesToRedact(records)]).toEqual([1, 3]);
  });
});
