import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { checkpointText } from "../../../src/journal/checkpoint";
import { describeProblem } from "../../../src/journal/problem";
import { runReport } from "../../../src/reports/catalog";
import { signatureSheet } from "../../../src/sheets/signature-sheet";
import { carry } from "../../../src/subjects/pack/carry";
import { isIncluded } from "../../../src/subjects/pack/contents";
import { planPack } from "../../../src/subjects/pack/plan";
import { correctedFigures } from "../../../src/tasks/audit/compare-figures";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { verdictOn, workbookWitness } from "../../../src/tasks/audit/verdict";
import { passagesOf, summaryOf } from "../../../src/tasks/audit/wording";
import { makePackFile } from "../../../src/tasks/pack/file";
import { retired, rollForward } from "../../../src/tasks/rollover/roll-forward";
import { finish } from "../../../src/values/progress";
import { writeWorkbook } from "../../../src/xlsx/write";
import { budget, commentary, covenant, EXAMPLE, MEMO, pack } from "../../subjects/pack/example";
import { entry, faultsOf, journalAfter, steadyClerk } from "../../support/books";
import { sampleJournal } from "../../support/sample";
import { fileOf, statementOf } from "../../support/workbooks";

const COMMANDS = [
  ...EXAMPLE,
  budget("Plan", "2026-12", { 4000: "32000" }),
  covenant("currentRatio", "atLeast", "5"),
  commentary("2026-12", "=1+1", "A slow month. ".repeat(100)),
];
const JOURNAL = journalAfter(COMMANDS);
const later = (...commands) => journalAfter([...COMMANDS, ...commands]);

const packOf = ({ tip }, month = "2026-12", name) => finish(makePackFile(tip, month, name));
const MADE = packOf(JOURNAL);

function pagesOf(journal, month = "2026-12") {
  const { parts } = finish(planPack(journal.tip.books, month));
  return parts.filter(isIncluded).map(({ tab, report }) => statementOf(journal, report.request, tab));
}

function verdictOf(bytes, journal = JOURNAL) {
  const verdict = finish(verdictOn({ ...openDelivery(fileOf(journal)), pack: openDelivery(bytes) }, []));
  return { ...verdict, ...summaryOf(verdict), wrong: verdict.problems.map(describeProblem).join("\n") };
}

describe("the pack's file", () => {
  test("has three native charts and its checkpoint, and nothing of the Journal", () => {
    const parts = Object.entries(unzipSync(MADE.bytes));
    const text = parts.map(([, bytes]) => strFromU8(bytes)).join("");
    expect(MADE.name).toBe("Example Co pack 2026-12.xlsx");
    expect(parts.filter(([name]) => name.startsWith("xl/charts/"))).toHaveLength(3);
    expect(text).toContain(checkpointText(JOURNAL.tip.checkpoint));
    expect(text).not.toContain(MEMO);
    expect(text).not.toContain(JOURNAL.rows[20].hash);
    expect(text).not.toMatch(/Journal'?!/);
    expect(
      openDelivery(MADE.bytes)
        .sheets.find(({ name }) => name === "Commentary")
        .rows.flat(),
    ).toContain("=1+1");
  });

  test("verifies against its books, also once they have gone on and been locked", () => {
    const verdict = verdictOf(MADE.bytes);
    expect(verdict).toMatchObject({
      wrong: "",
      tone: "good",
      headline: "The pack is verified against the books",
    });
    expect(verdict.checked).toHaveLength(MADE.sheets);
    const goneOn = later(entry("2027-01-05", "1000", "4000", "10"), { do: "lock", through: "2026-12-31" });
    expect(verdictOf(MADE.bytes, goneOn)).toMatchObject({
      status: "verified",
      cautions: [],
      remarks: ["December 2026 was open when the pack was made, and is now locked."],
    });
  });

  test("is never verified by itself, and is no witness", () => {
    const verdict = finish(verdictOn(openDelivery(MADE.bytes), []));
    expect(summaryOf(verdict)).toMatchObject({
      tone: "doubtful",
      headline: expect.stringContaining("without its books"),
    });
    expect(verdict.status).toBe("unchecked");
    expect(passagesOf(verdict)[0].lines[0]).toMatch(/holds no Journal.*workbook of the books/);
    expect(() => finish(workbookWitness(openDelivery(MADE.bytes)))).toThrow("is a monthly pack");
    expect(() => verdictOf(fileOf(JOURNAL))).toThrow("holds a Journal");
  });

  const PAGES = pagesOf(JOURNAL);
  const swapped = (tab, page) => PAGES.map((each) => (each.name === tab ? { ...page, name: tab } : each));
  const pageNamed = (tab, pages = PAGES) => pages.find(({ name }) => name === tab);
  function edited(tab, from, to) {
    const page = pageNamed(tab);
    return swapped(tab, {
      ...page,
      rows: page.rows.map((cells) => cells.map((cell) => (cell === from ? to : cell))),
    });
  }

  test.each([
    ["an edited figure", () => edited("Balance sheet", 49_000, 94_000), /Balance sheet.*94,?000.*49,?000/],
    ["a changed verdict", () => edited("Ratios", "Not met", "Met"), /Ratios.*“Met”.*“Not met”/],
    [
      "a removed sheet",
      () => PAGES.filter(({ name }) => name !== "Ratios"),
      /Ratios.*missing. Ask for the pack again/,
    ],
    ["a removed cover", () => PAGES.slice(1), /cover is gone/],
    [
      "another month's sheet",
      () => swapped("Ratios", pageNamed("Ratios", pagesOf(JOURNAL, "2026-06"))),
      /Ratios.*isn't of this pack/,
    ],
    [
      "an earlier sheet of the month",
      () => swapped("Ratios", pageNamed("Ratios", pagesOf(journalAfter(EXAMPLE)))),
      /Ratios.*belongs to another pack,/,
    ],
    [
      "tabs that changed names",
      () =>
        PAGES.map((page) => ({
          ...page,
          name: { "P&L month": "P&L YTD", "P&L YTD": "P&L month" }[page.name] ?? page.name,
        })),
      /goes by the name of the pack's/,
    ],
    ["a hidden sheet", () => swapped("Ratios", { ...pageNamed("Ratios"), hidden: true }), /Ratios.*hidden/],
  ])("names %s", (_, pages, finding) => {
    expect(verdictOf(writeWorkbook(pages()))).toMatchObject({
      tone: "bad",
      headline: "The books verify, but the pack was changed",
      wrong: expect.stringMatching(finding),
    });
  });

  test("doesn't vouch for a Signature sheet that was added to it", () => {
    const signature = signatureSheet("Audited: net income 1,000,000\n\n— Someone AAAA\n");
    expect(verdictOf(writeWorkbook([...PAGES, signature])).additions).toEqual([
      { sheet: "Signature", what: "a sheet that isn't made from the books" },
    ]);
  });

  test("names other books, and an earlier copy of its own", () => {
    const others = journalAfter([{ ...COMMANDS[0], name: "Other Co" }, ...COMMANDS.slice(1)]);
    expect(verdictOf(MADE.bytes, others)).toMatchObject({
      tone: "bad",
      headline: "This pack wasn't made from these books",
      checked: [],
    });
    expect(verdictOf(MADE.bytes, journalAfter(EXAMPLE)).wrong).toContain("an earlier copy");
  });

  test("names books that have changed the month since", () => {
    const verdict = verdictOf(MADE.bytes, later(entry("2026-12-15", "1000", "4000", "0.01")));
    expect(verdict).toMatchObject({ status: "outdated", tone: "doubtful", wrong: "" });
    expect(verdict.stale.map(({ sheet }) => sheet)).toEqual(
      expect.arrayContaining(["Summary", "Balance sheet", "Ratios"]),
    );
    expect(verdictOf(MADE.bytes, later(covenant("currentRatio", "atLeast", "4"))).stale).toMatchObject([
      { sheet: "Ratios" },
    ]);
  });
});

test("a changed figure of the summary is named by the headings of its own table", () => {
  const { books } = later(entry("2026-12-20", "1000", "4000", "5")).tip;
  const summaries = [JOURNAL.tip.books, books].map((each) =>
    runReport(each, { name: "summary", to: "2026-12-31" }),
  );
  expect(correctedFigures(books, ...summaries).map(({ figure }) => figure)).toEqual(
    expect.arrayContaining(["Sales, Year to date", "Cash, Dec 31, 2026", "Dec 2026, Net income"]),
  );
});

describe("after a roll-forward", () => {
  const old = later(
    entry("2027-01-10", "1000", "4000", "500"),
    commentary("2027-01", "First draft."),
    commentary("2027-01", "Stands."),
    { do: "close", through: "2026-12-31" },
    commentary("2027-02", "Overtaken."),
    entry("2027-02-10", "1000", "4000", "700"),
    covenant("grossMargin", "atLeast", "1", { name: "Margin" }),
    pack("Bank", { report: "ratios" }),
  );
  const carried = finish(rollForward(finish(retired(old, steadyClerk())), steadyClerk()));
  const { books } = carried.tip;
  const figuresOf = (name, to) => Object.fromEntries(runReport(books, { name, to }).figures);

  test("there was a warning of each covenant that needs the earlier results", () => {
    expect(carry.unfinished(old.tip.books, "2026-12-31")).toEqual([
      expect.stringContaining("“Margin” needs twelve months of results"),
    ]);
  });

  test("packs, covenants and the later months' commentary go along, each as it stood", () => {
    expect([...books.packs.saved.keys(), ...books.packs.covenants.keys()]).toEqual([
      "bank",
      "test",
      "margin",
    ]);
    expect([...books.packs.commentaries.keys()].sort()).toEqual(["2027-01", "2027-02"]);
    expect(figuresOf("commentary", "2027-01-31")).toMatchObject({ text: "Stands.", status: "current" });
    expect(figuresOf("commentary", "2027-02-28")).toMatchObject({ text: "Overtaken.", status: "outdated" });
    expect(faultsOf(books, commentary("2026-12", "Late"))).toEqual(["before-cut-over at month"]);
  });

  test("the pack has every statement for the months that are held, and says so", () => {
    const { parts } = finish(planPack(books, "2027-02", "Standard"));
    expect(parts.filter(({ isMissed }) => isMissed)).toEqual([]);
    const { request, figures } = parts.find(({ tab }) => tab === "Trailing 12 months").report;
    expect([request.from, figures.get("sales")]).toEqual(["2027-01-01", 1_200_00n]);
    expect(parts[0].report.rows.flatMap(({ cells }) => cells).join()).toContain("are in an earlier workbook");
    expect(figuresOf("ratios", "2027-02-28")).toMatchObject({
      "covenant.Test": "Not met",
      "covenant.Margin": "Not tested",
    });
    expect(verdictOf(packOf(carried, "2027-01", "Standard").bytes, carried).status).toBe("verified");
    expect(() => packOf(carried, "2026-12")).toThrow("open the earlier workbook");
  });

  test("an earlier pack asks for the earlier workbook", () => {
    expect(verdictOf(MADE.bytes, carried).wrong).toContain("give the earlier workbook");
  });
});

test("the sample's commentary is about its figures as they stand, and its covenants are met", () => {
  const { books } = sampleJournal().tip;
  for (const [to, covenants] of [
    ["2025-11-30", 2],
    ["2025-12-31", 3],
  ]) {
    expect(runReport(books, { name: "commentary", to }).figures.get("status")).toBe("current");
    expect(runReport(books, { name: "ratios", to }).figures.get("met")).toBe(covenants);
  }
});
