import { describe, expect, test } from "vitest";
import { writeBooksNote } from "../../../src/journal/books-note";
import { checkpointText } from "../../../src/journal/checkpoint";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { noteWitness } from "../../../src/tasks/audit/signatures/evidence";
import { signatureReport } from "../../../src/tasks/audit/signatures/wording";
import { checkpointWitness, verdictOn, workbookWitness } from "../../../src/tasks/audit/verdict";
import { passagesOf, summaryOf } from "../../../src/tasks/audit/wording";
import { rollForward } from "../../../src/tasks/rollover/roll-forward";
import { finish } from "../../../src/values/progress";
import { ANN } from "../../subjects/signatures/example";
import { entry, journalAfter, STARTED, steadyClerk } from "../../support/books";
import { fileOf, statementOf } from "../../support/workbooks";
import { packageOf } from "../package/example";
import { goOn, roll } from "../rollover/support";

const sale = (date, amount, memo = "Sale") => entry(date, "1000", "4000", amount, { memo });
const close = (through) => ({ do: "close", through });

/** November's books, and the three workbooks that they go on in. */
function history(firstSale) {
  const november = journalAfter([...STARTED, sale("2024-11-10", firstSale)]);
  const added = [
    sale("2024-11-28", "20", "Late invoice"),
    sale("2025-01-03", "3", "Carried"),
    close("2024-12-31"),
  ];
  const first = roll(goOn(november, added));
  const february = goOn(first.rolled, [sale("2025-02-01", "4", "February")]);
  const second = roll(goOn(february, [close("2025-12-31")]));
  const latest = goOn(second.rolled, [sale("2026-01-05", "5", "Newest")]);
  return { november, of2024: first.old, february, of2025: second.old, latest };
}

const [honest, rewritten] = [history("100"), history("900")];
const held = (name, bytes) => finish(workbookWitness({ ...openDelivery(bytes), name }));
const checkpointOf = ({ tip }) => checkpointWitness(checkpointText(tip.checkpoint));
const november = held("nov.xlsx", packageOf(honest.november, "2024-11-30").workbook);
const [of2024, of2025] = [held("2024.xlsx", fileOf(honest.of2024)), held("2025.xlsx", fileOf(honest.of2025))];

function judged(journal, ...witnesses) {
  const verdict = finish(verdictOn(openDelivery(fileOf(journal)), witnesses));
  const { tone, headline, cautions } = summaryOf(verdict);
  const textOf = (passages) => passages.flatMap(({ title, lines }) => [title, ...lines]).join("\n");
  return { ...verdict, tone, headline, cautions: textOf(cautions), text: textOf(passagesOf(verdict)) };
}

describe("with the retired workbooks", () => {
  test.each([
    ["a package", [november, of2024, of2025]],
    ["a package, in another order", [of2025, november, of2024]],
    ["a checkpoint", [checkpointOf(honest.november), of2025, of2024]],
  ])("%s is followed over two roll-forwards, and each entry since is listed once", (_, witnesses) => {
    const { status, tone, text, cautions } = judged(honest.latest, ...witnesses);
    expect([status, tone]).toEqual(["verified", "good"]);
    expect(text).toContain("2025.xlsx follows 2024.xlsx");
    expect(cautions).toMatch(/\(2024\.xlsx\)\n.*November 30, 2024/);
    expect(text).toMatch(/dated back.*\(2024\.xlsx\)\n.*Late invoice/);
    expect(text.match(/: (Late invoice|Carried|February|Newest|Sale|Balances brought)/g)).toEqual([
      ": Late invoice",
      ": Carried",
      ": February",
      ": Newest",
    ]);
  });

  test("a retired workbook by itself is the witness", () => {
    const { status, text } = judged(honest.february, of2024);
    expect(status).toBe("verified");
    expect(text).toMatch(/After the roll-forward.*\n1 entry was added[^]*February/);
    expect(text).not.toContain("Carried");
  });

  test("an entry of the new workbook can be dated back into a package of the old", () => {
    const old = goOn(honest.november, [close("2024-12-31"), sale("2025-01-03", "3")]);
    const { old: retired, rolled } = roll(old);
    const witnesses = [
      held("jan.xlsx", packageOf(old, "2025-01-31").workbook),
      held("old.xlsx", fileOf(retired)),
    ];
    const { cautions } = judged(goOn(rolled, [sale("2025-01-20", "7")]), ...witnesses);
    expect(cautions).toMatch(/\(This workbook\)\n.*January 31, 2025/);
  });

  test("a change in the new workbook to the year that was delivered is measured without its days", () => {
    const retyped = goOn(honest.february, [
      { do: "updateAccount", code: "1000", flow: null, reason: "A loan" },
    ]);
    const { status, text } = judged(retyped, november, of2024);
    expect(status).toBe("verified");
    expect(text).toMatch(/\(This workbook\)\n.*1000 Bank/);
  });

  test("a restatement that format 1 left in the retired workbook stands under the headline", () => {
    const [create, ...chart] = STARTED;
    const through = "2024-12-31";
    const retype = { do: "updateAccount", code: "6000", type: "asset" };
    const spent = entry("2024-03-01", "6000", "1000", "50");
    const old = journalAfter(
      [...STARTED, spent, { do: "lock", through }, retype, close(through), { do: "retire" }],
      1,
    );
    const begin = { do: "beginCarry", from: checkpointText(old.tip.checkpoint), through };
    const opening = { ...spent, do: "carryEntry", date: through, opening: true, origin: "brought-forward" };
    const carried = [
      create,
      begin,
      ...chart,
      retype,
      opening,
      { do: "carryClose", through },
      { do: "finishCarry" },
    ];
    const { status, cautions } = judged(journalAfter(carried, 1), held("old.xlsx", fileOf(old)));
    expect(status).toBe("verified");
    expect(cautions).toMatch(/Restated after locking or closing \(old.xlsx\)\n.*6000/);
  });

  test("a note of the old workbook counts among the signatures", () => {
    const note = noteWitness(writeBooksNote(honest.november.tip, ANN));
    const { status, chain, signed } = judged(honest.february, note, of2024);
    const { signers } = signatureReport([...chain.files, signed], [ANN.verifier]);
    expect([status, signers.map(({ standing }) => standing)]).toEqual(["verified", ["accepted"]]);
  });
});

describe("without the retired workbook", () => {
  test.each([
    ["a package", honest.february, [november], honest.of2024],
    ["a checkpoint", honest.february, [checkpointOf(honest.november)], honest.of2024],
    ["the very checkpoint that is named", honest.february, [checkpointOf(honest.of2024)], honest.of2024],
    ["the earlier of two", honest.latest, [november, of2025], honest.of2024],
    ["the later of two", honest.latest, [november, of2024], honest.of2025],
    ["a forger's roll-forward", rewritten.february, [november], rewritten.of2024],
  ])("%s: nothing is proved, and it says which workbook to ask for", (_, journal, witnesses, wanted) => {
    const { status, tone, problems, cautions, text } = judged(journal, ...witnesses);
    expect([status, tone, problems]).toEqual(["unwitnessed", "doubtful", []]);
    expect(cautions).toContain(checkpointText(wanted.tip.checkpoint));
    expect(cautions).toContain("nothing shows that these books continue");
    expect(text).not.toMatch(/rewritten|unchanged|Only in the other copy/);
  });

  test("a witness of the new workbook needs none", () => {
    expect(judged(honest.of2025, checkpointOf(honest.february)).status).toBe("verified");
  });

  test("a changed sheet is still the headline", () => {
    const sheet = statementOf(honest.february, { name: "balance-sheet" });
    const file = fileOf(honest.february, { ...sheet, rows: sheet.rows.with(9, ["Cash", 1]) });
    const verdict = finish(verdictOn(openDelivery(file), [november]));
    expect([verdict.status, summaryOf(verdict).tone]).toEqual(["altered", "bad"]);
  });
});

describe("a rewrite is red", () => {
  const forged = held("forged.xlsx", fileOf(rewritten.of2024));
  const inflated = {
    ...rewritten.of2024,
    tip: { ...rewritten.of2024.tip, checkpoint: honest.of2024.tip.checkpoint },
  };
  const sheet = statementOf(honest.of2024, { name: "balance-sheet" });
  const edited = fileOf(honest.of2024, { ...sheet, rows: sheet.rows.with(9, ["Cash", 1]) });

  test.each([
    [
      "of the old workbook, by a package",
      rewritten.february,
      [november, forged],
      /forged.xlsx: Journal, row \d+: From this row on/,
    ],
    [
      "of the old workbook, by a checkpoint",
      rewritten.february,
      [checkpointOf(honest.november), forged],
      /matches neither/,
    ],
    [
      "of the old workbook, by the true one",
      rewritten.february,
      [of2024],
      /wasn't rolled forward from 2024.xlsx/,
    ],
    ["of the old workbook, given both", rewritten.february, [of2024, forged], /From this row on/],
    [
      "of the balances carried",
      finish(rollForward(inflated, steadyClerk())),
      [november, of2024],
      /doesn't agree with 2024.xlsx[^]*120.00 in the old workbook and 920.00/,
    ],
    [
      "of the new workbook",
      rewritten.of2025,
      [held("feb.xlsx", fileOf(honest.february))],
      /From this row on/,
    ],
    [
      "of a retired workbook's sheet",
      honest.february,
      [november, held("edited.xlsx", edited)],
      /edited.xlsx doesn't verify/,
    ],
    ["and so is an older workbook", honest.of2024, [of2025], /is later than this one/],
  ])("%s", (_, journal, witnesses, why) => {
    const { status, tone, text } = judged(journal, ...witnesses);
    expect([status, tone]).toEqual(["unwitnessed", "bad"]);
    expect(text).toMatch(/^What is wrong/);
    expect(text).toMatch(why);
  });
});
