import { describe, expect, test } from "vitest";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { agreementOn } from "../../../src/subjects/members/queries";
import { percentsOf } from "../../../src/subjects/members/percent";
import { findParty } from "../../../src/subjects/parties/rules/lookup";
import { partiesOf } from "../../../src/subjects/parties/lists";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { A, after, agree, B, C, CHART, close, HALVES } from "./example";

const JULY = "2026-07-01";
const CLOSED = after(close("2026-01-31"));
const namesOf = (all) => all.map(({ name }) => name);
const daysOf = (books) => books.members.agreements.map(({ from }) => from);

function expectRefused(books, command, fault, message) {
  expect(faultsOf(books, command)).toEqual([fault]);
  expect(messageOf(books, command)).toMatch(message);
}

describe("the record of the members", () => {
  test.each([
    ["the first members", CHART, agree([{ ...A, share: "0.6" }, B]), "Set the members' shares: A 0.6, B 1"],
    ["a dated change", HALVES, agree([B], JULY), "Set the members' shares from July 1, 2026: B 1"],
    ["a correction after a close", CLOSED, agree([B]), "Set the members' shares from February 1, 2026: B 1"],
    [
      "the first members after a close",
      booksAfter([close("2026-01-31", "retainedEarnings")], CHART),
      agree([B]),
      "Set the members' shares: B 1",
    ],
    ["their removal", HALVES, agree([]), "Removed the members"],
  ])("tells of %s", (_, books, command, sentence) => {
    expect(sentenceOf(books, command)).toBe(sentence);
  });
});

describe("a list of members is refused", () => {
  test.each([
    ["a name twice", [A, B, { ...C, name: "a" }], "duplicate at members.2.name", /a is listed twice.*once/],
    [
      "a negative share",
      [A, { ...B, share: "-1" }],
      "amount-not-positive at members.1.share",
      /B's share is negative.*zero or more/,
    ],
    ["no share at all", [{ ...A, share: "0" }], "no-shares at members", /a share above zero/],
    [
      "one capital account for two",
      [A, { ...B, capital: "3000" }],
      "account-in-use at members.1.capital",
      /3000 already holds A's capital. Choose another for B's capital/,
    ],
    [
      "one draws account for two",
      [A, { ...B, distributions: "3100" }],
      "account-in-use at members.1.distributions",
      /3100 already holds A's distributions. Choose another for B's distributions/,
    ],
    [
      "draws on the capital account",
      [{ ...B, distributions: "3001" }],
      "account-in-use at members.0.distributions",
      /3001 already holds B's capital/,
    ],
    [
      "draws on an expense",
      [{ ...B, distributions: "6000" }],
      "account-type at members.0.distributions",
      /Choose an equity account/,
    ],
    [
      "guaranteed payments on equity",
      [{ ...B, guaranteedPayments: "3002" }],
      "account-type at members.0.guaranteedPayments",
      /Choose an expense account/,
    ],
    ["more than 200", Array(201).fill(B), "bad-field at members", /at most 200/],
  ])("for %s", (_, members, fault, message) => {
    expectRefused(CHART, agree(members), fault, message);
  });

  test("for a date on the first members", () => {
    expectRefused(CHART, agree([A], JULY), "no-members at from", /without a date/);
  });

  test("for a date in a closed period", () => {
    expectRefused(
      CLOSED,
      agree([A], "2026-01-31"),
      "period-closed at from",
      /closed through January 31, 2026.*later day/,
    );
  });

  test("for leaving nobody from a date", () => {
    expect(faultsOf(HALVES, agree([], JULY))).toEqual(["no-shares at members"]);
  });

  test("for two names of one party", () => {
    const books = after({ do: "updateParty", party: "A", name: "Ann" });
    expectRefused(
      books,
      agree([A, B, { ...C, name: "Ann" }]),
      "duplicate at members.2.name",
      /A and Ann are both names of the party Ann.*another name/,
    );
  });

  test.each([
    ["capital as draws", { ...A, capital: "3002", distributions: "3000" }, "distributions"],
    ["draws as capital", { ...A, capital: "3100", distributions: undefined }, "capital"],
  ])("for using a member's earlier %s", (_, member, use) => {
    expect(faultsOf(HALVES, agree([member, B], JULY))).toEqual([`account-in-use at members.0.${use}`]);
  });

  test("for taking a former member's draws account after a close", () => {
    expect(faultsOf(CLOSED, agree([{ ...B, distributions: "3100" }]))).toEqual([
      "account-in-use at members.0.distributions",
    ]);
  });

  test("for exchanging capital accounts after a close, unless the draws account goes along", () => {
    const exchanged = (forA, forB) =>
      agree([
        { ...A, capital: "3001", distributions: forA },
        { ...B, capital: "3000", distributions: forB },
      ]);
    expectRefused(
      CLOSED,
      exchanged("3100"),
      "account-in-use at members",
      /3100 would hold the distributions of both A and B. Keep it with the capital/,
    );
    expect(faultsOf(CLOSED, exchanged("3101", "3100"))).toEqual([]);
  });
});

describe("agreements", () => {
  const changed = after(agree([A, C], JULY), agree([C], "2026-10-01"));

  test.each([
    ["2026-06-30", ["A", "B"]],
    [JULY, ["A", "C"]],
    ["2026-10-01", ["C"]],
  ])("on %s have the members %j", (day, names) => {
    expect(namesOf(agreementOn(changed.members, day).members)).toEqual(names);
  });

  test.each([
    [undefined, [undefined]],
    [JULY, [undefined, JULY]],
    ["2026-07-02", [undefined, JULY, "2026-07-02"]],
  ])("are replaced from %s on", (from, days) => {
    expect(daysOf(booksAfter([agree([B], from)], changed))).toEqual(days);
  });

  test("aren't added to by restating the latest", () => {
    expect(booksAfter([agree([C], "2026-12-01")], changed)).toBe(changed);
  });

  test("list the present members first, and then the former", () => {
    expect(namesOf(holdersOf(changed.members))).toEqual(["C", "A", "B"]);
  });
});

describe("a member who moves to another capital account", () => {
  const moved = { ...A, capital: "3002" };
  const accounts = { capital: ["3000", "3002"], distributions: ["3100"], guaranteedPayments: ["7500"] };

  test("keeps both, whatever the letter case of their name", () => {
    expect(holdersOf(after(agree([{ ...moved, name: "a" }, B], JULY)).members)).toEqual([
      { name: "a", ...accounts },
      { name: "B", capital: ["3001"], distributions: [], guaranteedPayments: [] },
    ]);
  });

  test("is still one member, and one party, once their name is corrected", () => {
    const books = after(agree([moved, B], JULY), close("2026-07-31"), agree([B, { ...moved, name: "Ann" }]));
    expect(holdersOf(books.members)).toMatchObject([{ name: "B" }, { name: "Ann", ...accounts }]);
    expect(namesOf(partiesOf(books))).toEqual(["Ann", "B"]);
  });
});

test("a name corrected along with a later change of account leaves one party", () => {
  const books = after(agree([{ ...A, capital: "3002" }, B], JULY), agree([{ ...A, name: "Ann" }, B]));
  expect(findParty(books, "A").name).toBe("Ann");
});

test.each([
  ["replaces another", [A, C], ["A", "B", "C"]],
  [
    "takes the account of one who stays",
    [A, { ...B, capital: "3002" }, { ...C, capital: "3001" }],
    ["A", "B", "C"],
  ],
])("a member who %s is a party of their own", (_, members, names) => {
  expect(namesOf(partiesOf(after(agree(members))))).toEqual(names);
});

describe("a member's account", () => {
  test.each([
    ["3000", /3000 Capital holds A's capital, so it must stay an equity account.*under Members/],
    ["3100", /3100 Draws A holds A's distributions, so it must stay an equity account/],
    ["7500", /holds A's guaranteed payments, so it must stay an expense account/],
  ])("%s keeps its type", (code, message) => {
    expectRefused(HALVES, { do: "updateAccount", code, type: "asset" }, "account-in-use", message);
  });

  test("can change in other ways, and nobody's account in any", () => {
    expect(faultsOf(HALVES, { do: "updateAccount", code: "3000", flow: "financing" })).toEqual([]);
    expect(faultsOf(HALVES, { do: "updateAccount", code: "3002", type: "asset" })).toEqual([]);
  });
});

test.each([
  [
    ["1", "2"],
    ["33.3333%", "66.6667%"],
  ],
  [
    ["0.6", "0.4", "0"],
    ["60%", "40%", "0%"],
  ],
])("the shares %j show as %j", (shares, percents) => {
  expect(percentsOf(shares.map((share) => ({ share })))).toEqual(percents);
});
