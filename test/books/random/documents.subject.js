import { expect } from "vitest";
import { agingOf } from "../../../src/subjects/documents/aging";
import { counterpartsOf, entriesOf, openAmount } from "../../../src/subjects/documents/rules/lookup";
import { CONTROL_ROLES, KINDS } from "../../../src/subjects/documents/rules/model";
import { addDays, laterOf } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";
import { someTags } from "./core.subject";

const PARTIES = ["Debtor", "Creditor"];

export const setUp = [
  ...PARTIES.map((name) => ({ do: "addParty", name, roles: ["customer", "vendor"] })),
  { do: "addAccount", code: "1200", name: "Accounts receivable", type: "asset" },
  { do: "addAccount", code: "2000", name: "Accounts payable", type: "liability" },
];

function issued(books, dice, type, party) {
  const line = () => ({
    account: dice.account(books, type),
    ...(dice.chance(30)
      ? { quantity: `${dice.between(1, 9)}.5`, price: "12" }
      : { amount: dice.amount(books) }),
    memo: dice.maybe(20, dice.text()),
    project: dice.maybe(20, dice.pick(books.projects.keys())),
    dimensions: dice.maybe(50, someTags(books, dice)),
  });
  const lines = Array.from({ length: dice.between(1, 3) }, line);
  return {
    id: dice.name("No."),
    party,
    date: dice.day(books),
    lines,
    memo: dice.maybe(20, dice.text()),
    ref: dice.maybe(30, `R-${dice.below(9)}`),
  };
}

const terms = (dice) => dice.pick(["Net 30", "2/10 Net 30", "5/60 Net 60 EOM", "Due on receipt"]);
const timing = (books, dice) =>
  dice.chance(80) ? { terms: terms(dice) } : { due: addDays(dice.day(books), 120) };
const anyDocument = (books, dice) => dice.pick(books.documents.byId.values());

/** Mostly a part or the whole of what is open, soon after the document. */
function settling(books, dice, document) {
  if (!document) return { document: "missing", date: dice.day(books), amount: "1" };
  const amount = openAmount(books, document) / BigInt(dice.between(1, 4)) + (dice.chance(5) ? 1n : 0n);
  const date = laterOf(dice.day(books), addDays(document.date, dice.between(-2, 20)));
  return {
    document: document.id,
    date,
    amount: toDecimal(amount, books.company.digits),
    dimensions: dice.maybe(20, someTags(books, dice)),
  };
}

function applying(books, dice) {
  const credit = dice.pick(books.documents.byId.filter(({ kind }) => KINDS[kind].isCredit).values());
  const fields = settling(books, dice, credit && dice.pick(counterpartsOf(books, credit)));
  const date = laterOf(fields.date, credit?.date ?? fields.date);
  return { ...fields, date, amount: dice.amount(books, 5_000), credit: credit?.id ?? "missing" };
}

function listing(books, dice) {
  const asOf = dice.day(books);
  const item = () => ({
    id: dice.name("Old"),
    party: dice.pick(PARTIES),
    date: addDays(asOf, -dice.below(100)),
    due: dice.maybe(30, addDays(asOf, 10)),
    amount: dice.pick(["", "-"]) + dice.amount(books, 50_000),
    account: dice.account(books, "revenue", "expense"),
    dimensions: dice.maybe(50, someTags(books, dice)),
  });
  return { role: dice.pick(CONTROL_ROLES), asOf, items: [item(), item()] };
}

export const commands = {
  invoice: [2, (books, dice) => ({ ...issued(books, dice, "revenue", "Debtor"), ...timing(books, dice) })],
  bill: [2, (books, dice) => ({ ...issued(books, dice, "expense", "Creditor"), ...timing(books, dice) })],
  creditNote: [1, (books, dice) => issued(books, dice, "revenue", "Debtor")],
  vendorCredit: [1, (books, dice) => issued(books, dice, "expense", "Creditor")],
  pay: [
    4,
    (books, dice) => ({
      ...settling(books, dice, anyDocument(books, dice)),
      account: dice.chance(80) ? "1000" : dice.account(books),
      method: dice.maybe(20, dice.method(books)),
      ref: dice.maybe(20, dice.text()),
      ...dice.maybe(20, { discount: dice.amount(books, 300), discountAccount: "4000", reason: dice.text() }),
    }),
  ],
  writeOff: [1, (books, dice) => ({ ...settling(books, dice, anyDocument(books, dice)), account: "6000" })],
  applyCredit: [2, applying],
  listOpenItems: [1, listing],
  unlistOpenItem: [
    1,
    (books, dice) => ({
      document: dice.pick(books.documents.byId.filter(({ listedOn }) => listedOn).keys()) ?? "missing",
    }),
  ],
  updateProject: [
    0.5,
    (books, dice) => ({
      id: dice.pick(books.projects.keys()) ?? "missing",
      name: dice.name("Job"),
      onSpec: dice.maybe(50, dice.chance(50)),
    }),
  ],
};

/** The control account's balance, and the documents' share of any former one, added up without the index. */
function balanceIn(entries, codes, role, day) {
  const lines = entries.filter(({ date }) => date <= day).flatMap((entry) => entry.lines);
  const netDebit = lines.reduce(
    (net, line) => net + (codes.includes(line.account) ? line.debit - line.credit : 0n),
    0n,
  );
  return role === "receivables" ? netDebit : -netDebit;
}

/** The aging differs from the ledger only by what a former control account holds beside its open documents. */
export function expectAgingTies(books, day) {
  for (const role of CONTROL_ROLES.filter((one) => books.roles.has(one))) {
    const current = books.roles.get(role);
    const documents = [...books.documents.byId.values()].filter(({ kind }) => KINDS[kind].role === role);
    const open = documents.filter((document) => openAmount(books, document, day) !== 0n);
    const former = [...new Set(open.map(({ control }) => control))].filter((code) => code !== current);
    const ledger = balanceIn(books.entries, [current, ...former], role, day);
    const beside = former.reduce((all, code) => {
      const own = documents.filter(({ control }) => control === code);
      const claimed = own.flatMap((document) => entriesOf(books, document));
      const listed = own
        .filter(({ listedOn }) => listedOn <= day)
        .reduce((sum, { kind, total }) => sum + (KINDS[kind].isCredit ? -total : total), 0n);
      const others = books.entries.filter((entry) => !claimed.includes(entry));
      return all + balanceIn(others, [code], role, day) - listed;
    }, 0n);
    const { items, unapplied, total, controlBalance } = agingOf(books, role, day);
    const aged = items.reduce((all, { amount }) => all + amount, unapplied);
    expect([aged, total, controlBalance], `${role} on ${day}`).toEqual([
      ledger - beside,
      ledger - beside,
      ledger,
    ]);
  }
}

export function expectNeverOverpaid(books) {
  const posted = books.documents.byId.filter(({ entry, listedOn }) => entry ?? listedOn);
  const faults = [...posted.values()].filter((document) =>
    entriesOf(books, document).some(({ date }) => {
      const open = openAmount(books, document, date);
      return open < 0n || open > document.total;
    }),
  );
  expect(faults).toEqual([]);
}

export function check(books) {
  if (books.span) expectAgingTies(books, books.entries.last().date);
}

export const askedOf = {
  invoice: (books) =>
    [...books.documents.byId.filter(({ kind, entry }) => kind === "invoice" && entry).keys()].slice(0, 2),
};
