import { expect, test } from "vitest";
import { findAccount, labelOfSelection, selectAccounts } from "../../../src/reports/select-accounts";
import { account, booksAfter, STARTED } from "../../support/books";

const books = booksAfter([
  ...STARTED,
  account("0090", "Petty cash", "asset"),
  account("6100", "Travel", "expense", { header: true }),
  account("6110", "Air", "expense", { parent: "6100" }),
  account("7120", "Other", "expense", { parent: "6100" }),
  account("60000", "Other", "expense"),
  account("7200", "401(k) match", "expense"),
  account("7300", "Dues, fees", "expense"),
  account("7*", "Starred", "expense"),
  account("-1", "Suspense", "asset"),
  account("Assets:Bank", "Old bank", "asset"),
]);

const codes = (selector, chart = books.chart) => selectAccounts(chart, selector).map(({ code }) => code);

test.each([
  ["1000", ["1000"]],
  [" sALES ", ["4000"]],
  ["6110 Air", ["6110"]],
  ["Travel", ["6100", "6110", "7120"]],
  ["6*", ["6000", "6100", "6110", "60000"]],
  ["4*", ["4000"]],
  ["6*1*0", ["6100", "6110"]],
  ["petty*", ["0090"]],
  ["Assets:*", ["Assets:Bank"]],
  ["7*", ["7*"]],
  ["*120", ["7120"]],
  ["*6*1*", ["6100", "6110"]],
  ["6*1*1*", ["6110"]],
  ["6*0*000", ["60000"]],
  ["*CASH", ["0090"]],
  ["A*", ["Assets:Bank"]],
  ["6110 .. 7120", ["6110", "7120"]],
  ["1000..1000", ["1000"]],
  ["6000..6999", ["6000", "6100", "6110"]],
  ["6110, 6100,Air,", ["6100", "6110", "7120"]],
  ["Dues, fees", ["7300"]],
  ["Rent, dues, fees, 1000", ["1000", "6000", "7300"]],
  ["6*, -6110", ["6000", "6100", "60000"]],
  ["-Travel, 6000..7999", ["6000", "7200", "7300"]],
  ["Travel, − air", ["6100", "7120"]],
  ["6*, -6000..6999", ["60000"]],
  ["6*, -61*, 6110", ["6000", "60000"]],
  ["7000..7999, -Dues, fees, -Sales", ["7120", "7200"]],
  ["Bank, -1", ["-1", "1000"]],
  ["-*", ["-1"]],
])("%s selects %j", (selector, expected) => {
  expect(codes(selector)).toEqual(expected);
});

test.each([
  ["Slaes", "unknown-account", "Did you mean 4000 Sales?"],
  ["assets:bank", "unknown-account", "Did you mean Assets:Bank"],
  ["90", "unknown-account", 'give the code as text, "0090"'],
  ["Other", "shared-name", "2 accounts are named “Other”. Use a code instead: 7120, 60000."],
  ["Rent, Zebras", "unknown-account", "There is no account “Zebras”. Check"],
  ["6*, -6001", "unknown-account", "There is no account “6001”"],
  ["-6000", "bad-selector", "only leaves accounts out"],
  ["6*, -", "bad-selector", "no account after it"],
  ["Air, -Travel", "unknown-account", "leaves out every account"],
  ["Travel, -6110, -7120", "unknown-account", "leaves out every account"],
  ["9*", "unknown-account", "No account matches “9*”"],
  ["401*", "unknown-account", "No account matches"],
  ["1000*0", "unknown-account", "No account matches"],
  ["610*", "unknown-account", "matches only headers, such as 6100 Travel"],
  ["6999..6000", "bad-selector", "“6999..6000” isn't a range"],
  ["6000..", "bad-selector", "isn't a range"],
  ["..6000", "bad-selector", "isn't a range"],
  ["1000..4000..6000", "bad-selector", "isn't a range"],
  ["1000...6000", "bad-selector", "isn't a range"],
  ["1*..6000", "bad-selector", "isn't a range"],
  [" , ", "bad-selector", "blank"],
])("%s is refused", (selector, code, words) => {
  expect(() => codes(selector)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test("a name with many commas is found when it stands alone", () => {
  const name = "a, b, c, d, e, f, g, h, i";
  expect(codes(` ${name} `, booksAfter([account("8000", name, "expense")], books).chart)).toEqual(["8000"]);
});

test("a code wins over another account's name", () => {
  const { chart } = booksAfter([account("8000", "1000", "expense")], books);
  expect(findAccount(chart, " 1000 ").name).toBe("Bank");
});

test.each([
  [" rent ", "6000 Rent"],
  [" 6* ", "6*"],
])("the selection “%s” is called %s", (selector, label) => {
  expect(labelOfSelection(books.chart, selector)).toBe(label);
});

test("a selection follows the chart as it changes", () => {
  expect(codes("4*")).toEqual(["4000"]);
  expect(codes("4*", booksAfter([account("4100", "Fees", "revenue")], books).chart)).toEqual([
    "4000",
    "4100",
  ]);
});
