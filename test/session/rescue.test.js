import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../src/books/ledger/queries";
import { cellsOf, HEADERS } from "../../src/journal/row";
import { readKind } from "../../src/session/drafts/kind";
import { remarksOn } from "../../src/session/drafts/remarks";
import { planRestore } from "../../src/session/journal/restore-plan";
import { draftRowsOf } from "../../src/tasks/repair/draft-rows";
import { toSerial } from "../../src/values/day";
import { entry, journalAfter, STARTED } from "../support/books";
import { openSession } from "../support/session";

// The header is row 1 and the chart rows 2 to 7, so entry 1 is on rows 8 and 9, and 2 on 10 and 11.
const BOOKS = [
  ...STARTED,
  entry("2026-01-10", "1000", "4000", "900", { memo: "Sale" }),
  entry("2026-01-20", "6000", "1000", "350", { memo: "Rent", ref: "101" }),
];
const FEBRUARY = toSerial("2026-02-01", 1900);

describe("what is put into the Journal", () => {
  const { rows } = journalAfter(BOOKS);
  const asRead = (row) => cellsOf(row).map((cell) => (cell.day ? toSerial(cell.day, 1900) : cell));
  const blank = () => HEADERS.map(() => "");
  const [DATE, DEBIT, HASH] = ["Date", "Debit", "Hash"].map((heading) => HEADERS.indexOf(heading));
  /** From the Date column. */
  const lines = (memo, amount) => [
    [FEBRUARY, 6000, "", amount, "", memo],
    [FEBRUARY, 1000, "", "", amount, memo],
  ];

  function paste(sheet, row, column, cells) {
    cells.forEach((line, down) => (sheet[row - 1 + down] ??= blank()).splice(column, line.length, ...line));
  }

  function typedIn(change) {
    const sheet = [HEADERS, ...rows.map(asRead)];
    change(sheet);
    return planRestore(
      Array.from(sheet, (cells) => cells ?? blank()),
      rows,
      1900,
    ).typedIn;
  }

  const amountsIn = ({ blocks }) => blocks.map((block) => block.map(({ debit, credit }) => debit || -credit));

  test("is rescued whole when it is pasted across the end, without the posted row's Ref", () => {
    const found = typedIn((sheet) => paste(sheet, 11, DATE, [...lines("Pens", 5), ...lines("Ink", 7)]));
    expect(amountsIn(found)).toEqual([[5, -5, 7, -7]]);
    expect(found.blocks[0][0]).toEqual({
      date: FEBRUARY,
      account: 6000,
      debit: 5,
      credit: "",
      memo: "Pens",
      kind: "Pasted over entry 2",
      note: "",
    });
  });

  test.each([
    ["a row is inserted in it", (sheet) => sheet.splice(9, 0, blank())],
    ["its rows are cleared first", (sheet) => sheet.splice(9, 2, blank(), blank())],
    ["its rows are deleted first", (sheet) => sheet.splice(9, 2)],
    [
      "it is pushed down, and then cleared",
      (sheet) => sheet.splice(9, 2, ...Array.from({ length: 5 }, blank)),
    ],
  ])("names the entry that it retypes on every line, when %s", (_, prepare) => {
    const [rent, bank] = lines("Rent", 350);
    const found = typedIn((sheet) => {
      prepare(sheet);
      paste(sheet, 10, DATE, [rent.with(3, 300), rent.with(3, 50), bank]);
    });
    expect(found.blocks.flat().map(({ kind }) => kind)).toEqual(Array(3).fill("Pasted over entry 2"));
  });

  test("names the entry that whole rows of another copy were pasted over", () => {
    const other = journalAfter([...BOOKS.slice(0, -1), entry("2026-01-21", "6000", "1000", "350")]);
    const found = typedIn((sheet) => paste(sheet, 10, 0, other.rows.slice(-2).map(asRead)));
    expect(readKind([found.blocks[0][0].kind]).pastedOver).toBe(2);
    expect(readKind(["Reverses key K, Pasted over entry 2"])).toMatchObject({ reverses: "K", pastedOver: 2 });
  });

  test("names no entry when it is only below the end", () => {
    const found = typedIn((sheet) => paste(sheet, 12, DATE, lines("Pens", 5)));
    expect(found.blocks.flat().map(({ kind }) => kind)).toEqual([undefined, undefined]);
  });

  test("keeps the empty row between two entries", () => {
    const found = typedIn((sheet) => paste(sheet, 12, DATE, [...lines("Pens", 5), [], ...lines("Ink", 7)]));
    expect(amountsIn(found)).toEqual([
      [5, -5],
      [7, -7],
    ]);
  });

  test("is read in Drafts' order of columns when it is pasted so at the left edge", () => {
    const cells = [
      [FEBRUARY, "Pens", 6000, 5, ""],
      ["", "", 1000, "", 5],
    ];
    expect(typedIn((sheet) => paste(sheet, 11, 0, cells)).blocks).toMatchObject([
      [
        { date: FEBRUARY, memo: "Pens", account: 6000, debit: 5 },
        { date: "", account: 1000, credit: 5 },
      ],
    ]);
  });

  test("goes in the notes where Drafts has no column for it", () => {
    const found = typedIn((sheet) => paste(sheet, 12, HASH - 4, [["Dana", "", "", "", "see me"]]));
    expect(found.blocks).toMatchObject([[{ note: "By: Dana; Hash: see me" }]]);
  });

  test("is a new entry when it is a posted one copied and changed", () => {
    const found = typedIn((sheet) => {
      paste(sheet, 12, 0, sheet.slice(9, 11));
      paste(sheet, 12, DATE, [[FEBRUARY]]);
    });
    expect(amountsIn(found)).toEqual([[350, -350]]);
  });

  test("keeps its key when it comes from another copy of the books", () => {
    const other = journalAfter([
      ...STARTED,
      ...["1", "2", "3"].map((key) => entry("2026-03-01", "6000", "1000", key, { key })),
    ]);
    const found = typedIn((sheet) => paste(sheet, 12, 0, other.rows.slice(-2).map(asRead)));
    expect(found.blocks).toMatchObject([[{ key: "3", debit: 3 }, { credit: 3 }]]);
  });

  test.each([
    ["head", (lines) => lines.slice(2), 12],
    ["tail", (lines) => lines.slice(0, 2), 14],
  ])("is held back when it is a co-author's entry that lost its %s", (_, whatIsLeft, row) => {
    const [one, other] = ["1", "2"].map((amount) => entry("2026-03-01", "6000", "1000", amount));
    const theirs = journalAfter([
      ...BOOKS.slice(0, -1),
      { ...one, lines: [...one.lines, ...other.lines] },
    ]).rows;
    const found = typedIn((sheet) =>
      paste(
        sheet,
        row,
        0,
        whatIsLeft(theirs.slice(-4)).map((line) => asRead({ ...line, recorded: "2026-07-01T00:00:00Z" })),
      ),
    );
    expect(readKind([found.blocks[0][0].kind]).unread[0].message).toMatch(/lines may be missing/);
  });

  test("is named, and not made an entry, when it is one cell of a posted line", () => {
    const found = typedIn((sheet) =>
      paste(sheet, 10, DEBIT, [
        [351, ""],
        ["", 351],
      ]),
    );
    expect(found).toMatchObject({ blocks: [], edits: [{ value: 351 }, { value: 351 }] });
  });

  test.each([
    [
      "two rows are inserted and Hash is cleared",
      (sheet) => {
        sheet.splice(9, 0, blank(), blank());
        paste(sheet, 12, HASH, [[""], [""]]);
      },
    ],
    ["posted rows are copied below", (sheet) => paste(sheet, 12, 0, sheet.slice(7, 11))],
    [
      "they are copied without their Hash",
      (sheet) =>
        paste(
          sheet,
          12,
          0,
          sheet.slice(7, 11).map((cells) => cells.slice(0, 9)),
        ),
    ],
    [
      "some columns are shifted down",
      (sheet) =>
        paste(
          sheet,
          8,
          DATE,
          [blank(), blank(), ...sheet.slice(7, 11)].map((cells) => cells.slice(DATE, 9)),
        ),
    ],
  ])("is nothing when %s", (_, change) => {
    expect(typedIn(change).blocks).toEqual([]);
  });

  test("over an entry's own rows reaches Drafts, which asks whether it was to replace that entry", async () => {
    const { host, session } = await openSession(BOOKS);
    const posted = host.model.sheet("Journal").read();
    host.user.unprotect("Journal");
    host.user.paste("Journal", "D10", lines("Pens", 5));
    await session.verify();
    expect(host.model.sheet("Journal").read()).toEqual(posted);
    const [draft] = session.drafts.summary.get().entries;
    expect(remarksOn(draft)[0].message).toMatch(/pasted over entry 2 in the Journal, which still stands/);
    await session.drafts.post({ accepted: [draft] });
    expect(netDebitOf(session.standing.get().books, "6000")).toBe(35500n);
  });
});

describe("postings that an older copy lacks", () => {
  const reverse = (number, date) => ({ do: "reverse", entry: number, date });
  const rent = (date, amount, more) => entry(date, "6000", "1000", amount, more);
  const lostAfter = (later) => draftRowsOf(journalAfter([...BOOKS, ...later]).rows.slice(10));

  test.each([
    [
      "an entry and its correction",
      [rent("2026-02-01", "5"), reverse(3, "2026-02-01"), rent("2026-02-01", "6", { corrects: 3 })],
      [6],
    ],
    [
      "an entry whose reversal was reversed",
      [rent("2026-02-01", "5"), reverse(3, "2026-02-01"), reverse(4, "2026-02-01")],
      [5],
    ],
  ])("leave out what cancels: %s", (_, later, debits) => {
    expect(lostAfter(later).map(([{ debit }]) => debit)).toEqual(debits);
  });

  test("give the same books when posted: a correction of an entry that is there, and an accrual reversed later", async () => {
    const { session } = await openSession([...BOOKS, rent("2026-01-21", "1")]);
    await session.drafts.add(
      lostAfter([
        reverse(2, "2026-01-20"),
        rent("2026-01-20", "305", { corrects: 2 }),
        rent("2026-01-31", "40"),
        reverse(5, "2026-02-01"),
      ]),
    );
    const { entries, left } = await session.drafts.post();
    expect(left).toBe(0);
    expect(entries).toMatchObject([
      { number: 4, reverses: 2 },
      { corrects: 2 },
      { number: 6, date: "2026-01-31" },
      { reverses: 6, date: "2026-02-01", memo: "Reversal of entry 6" },
    ]);
    expect(netDebitOf(session.standing.get().books, "6000")).toBe(30600n);
  });

  test("never reverse another entry that has the number here, nor post the correction alone", async () => {
    const { session } = await openSession([...BOOKS.slice(0, -1), rent("2026-01-20", "77")]);
    await session.drafts.add(
      lostAfter([reverse(2, "2026-01-20"), rent("2026-01-20", "305", { corrects: 2 })]),
    );
    expect(session.drafts.summary.get().entries.map((draft) => remarksOn(draft)[0].message)).toEqual([
      expect.stringContaining("aren't those of entry 2"),
      expect.stringContaining("Entry 2 still stands"),
    ]);
  });

  test("hold a correction back while its reversal is left for a caution", async () => {
    const { session } = await openSession(BOOKS);
    const later = [
      reverse(2, "2062-01-20"),
      rent("2026-01-20", "305", { corrects: 2 }),
      rent("2026-01-22", "1"),
    ];
    await session.drafts.add(lostAfter(later));
    const { entries, left } = await session.drafts.post({ accepted: [] });
    expect([entries.map(({ date }) => date), left]).toEqual([["2026-01-22"], 2]);
  });
});
