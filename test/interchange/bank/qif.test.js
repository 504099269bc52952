import { expect, test } from "vitest";
import { amountsOf, askedOf, readingOf, saidOf, statementsOf } from "./files";

/** With | for each line break. */
const qif = (...parts) => parts.join("|").replaceAll("|", "\r\n");

test.each([
  ["3/14' 5", "2005-03-14"],
  ["3/14'26", "2026-03-14"],
  ["14/ 3'2026", "2026-03-14"],
  [" 3/14/99", "1999-03-14"],
  ["14.03.2026", "2026-03-14"],
])("the date %s is %s", (written, day) => {
  expect(statementsOf(qif(`!Type:Bank|D${written}|T-1.50|PDeli|^`))).toEqual([[`${day} -150 Deli`]]);
});

test("an order of day and month that no date shows is asked once", () => {
  const text = qif("!Type:Bank|D01/02/2026|T-1,50|PDeli|^");
  expect(askedOf(text)).toEqual(["dayOrder"]);
  const remembered = readingOf(text, { chosen: { dayOrder: "dmy" } }).layout;
  expect(statementsOf(text, { remembered })).toEqual([["2026-02-01 -150 Deli"]]);
});

test("each account is a statement, without its opening balance, and a split is one line", () => {
  const text = qif(
    "!Option:AutoSwitch|!Account|NVisa|TCCard|^|NFund|TInvst|^|!Clear:AutoSwitch|!Type:Cat|NFood|^",
    "!Type:Bank|D3/13'26|T500.00|POpening Balance|L[Checking]|^",
    "D3/14'26|U-30.00|T-30.00|N0042|PDeli|SFood|$-20.00|SDrink|$-10.00|^",
    "!Account|NVisa|TCCard|^|!Type:CCard|D3/15'26|T-7.00|PBarn|^",
    "!Account|NFund|TInvst|^|!Type:Invst|D3/15'26|NBuy|T100.00|^",
  );
  expect(readingOf(text).statements).toMatchObject([
    { account: "Checking", isCard: false, lines: [{ amount: -30_00n, check: "42" }] },
    { account: "Visa", isCard: true, lines: [{ amount: -7_00n }] },
  ]);
  expect(saidOf(text)).toEqual([
    expect.stringMatching(/^notice .*500.00 is a balance/),
    expect.stringMatching(/^warning .*1 record of an investment account/),
  ]);
  expect(saidOf(text.replace("$-10.00", "$-11.00"))).toContainEqual(
    expect.stringMatching(/splits come to \(31.00\)/),
  );
});

test("twins stay two when the header stands above each", () => {
  const line = "!Type:Bank|D3/14'26|T-1|PDeli|^";
  expect(amountsOf(qif(line, line))).toEqual([-100, -100]);
});

test("a card whose lines are mostly positive asks for its signs", () => {
  const text = qif("!Type:CCard|D3/14'26|T1|PDeli|^|D3/15'26|T2|PBarn|^|D3/16'26|T-3|PPayment|^");
  expect(askedOf(text)).toEqual(["outflows"]);
  expect(amountsOf(text, { chosen: { outflows: "positive" } })).toEqual([-100, -200, 300]);
});

test.each([
  ["D3/14'26|T-1|PDeli|D3/15'26|T-2|^", /^problem 2 .*no \^ between/],
  ["D3/14'26|PDeli|^", /^problem 2 .*has no amount/],
  ["T-1|PDeli|^", /^problem 2 .*has no date/],
  ["D3/14'26|T-1", /^warning 2 The file stops/],
])("the damaged record %s is reported", (record, message) => {
  expect(saidOf(qif("!Type:Bank", record))).toEqual([expect.stringMatching(message)]);
});
