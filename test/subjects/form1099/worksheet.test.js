import { expect, test } from "vitest";
import { open1099Items } from "../../../src/subjects/form1099/worksheet";
import { account, booksAfter, codesOf, entry } from "../../support/books";
import { after, figuresOf, MASON, START } from "../parties/example";

const paidFrom = (account, amount, more) =>
  entry("2026-08-01", "6000", account, amount, { ...MASON, ...more });
const sheet = (books, to) => figuresOf(books, "1099", to);

test("thresholds go by year, and a later year waits for its figure", () => {
  const thresholds = ["2025", "2026", "2027"].map((year) => sheet(START, `${year}-12-31`).threshold);
  expect(thresholds).toEqual([600_00n, 2_000_00n, 2_100_00n]);
  expect(() => sheet(START, "2028-01-01")).toThrow(expect.objectContaining({ code: "rule-not-known" }));
  expect(sheet(after({ do: "set1099Threshold", year: 2028, amount: "2200" }), "2028-01-01").threshold).toBe(
    2_200_00n,
  );
});

test.each([
  ["1999.99", "underThreshold"],
  ["2000", "reportable"],
])("%s paid is %s", (amount, status) => {
  expect(sheet(after(paidFrom("1000", amount)))["Mason.status"]).toBe(status);
});

test("an undetermined payment and a missing W-9 are counted until each is fixed", () => {
  const books = after(paidFrom("1000", "1900"), paidFrom("2100", "100"));
  expect(sheet(books)["Mason.status"]).toBe("undetermined");
  expect(open1099Items(books, "2026-12-31")).toMatchObject({ missingW9s: 1, undeterminedPayments: 1 });
  const w9 = {
    do: "recordW9",
    ...MASON,
    received: "2026-09-01",
    classification: "individual",
    tinType: "SSN",
    last4: "6789",
  };
  const fixed = booksAfter([{ do: "setParties", entry: 2, method: "Member's check" }, w9], books);
  expect(sheet(fixed)).toMatchObject({ "Mason.status": "reportable", "Mason.paid": 2_000_00n });
  expect(open1099Items(fixed, "2026-12-31")).toMatchObject({ missingW9s: 0, undeterminedPayments: 0 });
});

test("an undetermined refund could tip a payee back under", () => {
  const books = after(paidFrom("1000", "2000"), entry("2026-09-01", "2100", "6000", "1", MASON));
  expect(sheet(books)["Mason.status"]).toBe("undetermined");
});

test.each([
  ["undetermined", "undetermined"],
  ["notReportable", "notReportable"],
  ["MISC", "reportable"],
])("5,000 under the decision %s is %s", (decision, status) => {
  const books = after({ do: "decide1099", ...MASON, from: "2026-01-01", decision }, paidFrom("1000", "5000"));
  expect(sheet(books)["Mason.status"]).toBe(status);
});

test("a paid contractor with no form is not forgotten", () => {
  const books = after(
    { do: "addParty", name: "Roofer", roles: ["contractor"] },
    paidFrom("1000", "5", { party: "Roofer" }),
  );
  expect(open1099Items(books, "2026-12-31").missingDecisions).toBe(1);
});

test("books that start in mid-year are incomplete until each payee's earlier amount is in", () => {
  const earlier = (party, paid) => ({ do: "setPayeeYearToDate", party, paid });
  expect(codesOf(START, earlier("Mason", "1"))).toEqual(["no-opening"]);
  const books = after(
    entry("2026-06-30", "1000", "3000", "9000", { opening: true }),
    paidFrom("1000", "700"),
  );
  expect(sheet(books).status).toBe("incomplete");
  expect(sheet(books, "2027-12-31").status).toBe("complete");
  const filled = booksAfter([earlier("Mason", "1300"), earlier("Painter", "0")], books);
  expect(sheet(filled)).toMatchObject({
    status: "complete",
    "Mason.paid": 2_000_00n,
    "Mason.status": "reportable",
  });
  expect(sheet(filled, "2026-03-31")).toMatchObject({ status: "incomplete", "Mason.paid": 0n });
  expect(sheet(filled, "2027-12-31")["Mason.paid"]).toBe(0n);
});

test.each(["Held by vendors", "Loan fees receivable"])(
  "a deposit comes back as a refund when named %s",
  (name) => {
    const books = after(
      entry("2026-02-01", "1400", "1000", "2500", MASON),
      entry("2026-03-01", "1000", "1400", "600", MASON),
      { do: "renameAccount", code: "1400", name },
    );
    expect(sheet(books)["Mason.paid"]).toBe(1_900_00n);
  },
);

test("collecting a sale, a loan or an asset's price is no refund, whatever the account is called", () => {
  const books = after(
    account("1100", "Customers", "asset"),
    account("1500", "Tools", "asset"),
    account("1510", "Worn", "asset"),
    account("1700", "Deposit with Mason", "asset", { flow: "investing" }),
    {
      do: "addAsset",
      id: "saw",
      name: "Saw",
      cost: "300",
      salvage: "0",
      months: 12,
      inService: "2026-01-01",
      costAccount: "1500",
      accumulatedAccount: "1510",
      expenseAccount: "6000",
    },
    entry("2026-01-15", "1100", "4000", "300", MASON),
    paidFrom("1000", "2000"),
    ...["1100", "1500", "1700"].map((code) => entry("2026-09-01", "1000", code, "300", MASON)),
  );
  expect(sheet(books)).toMatchObject({ "Mason.paid": 2_000_00n, "Mason.status": "reportable" });
});
