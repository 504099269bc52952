import { expect } from "vitest";
import { chargeDueThrough, trackOf } from "../../../src/subjects/assets/rules/figures";
import { positionOf } from "../../../src/subjects/assets/positions";
import { disposalOf, isHeld, readAssetOrigin } from "../../../src/subjects/assets/rules/model";
import { accrualsOf } from "../../../src/subjects/recurring/rules/accruals";
import { FREQUENCIES } from "../../../src/subjects/recurring/rules/model";
import { balanceOn } from "../../../src/subjects/schedules/balances";
import { cancellationOf } from "../../../src/subjects/schedules/rules/model";
import { chargesOf, totalThrough } from "../../../src/books/registers/track";
import { net } from "../../../src/kernel/entry";
import { addDays, LAST_DAY, monthStart } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";
import { account } from "../../support/books";
import { entryFields, someTags } from "./core.subject";

export const setUp = [
  account("FA", "Machines", "asset"),
  account("FA-less", "Machines, depreciation to date", "asset"),
  account("FA-wear", "Machine wear", "expense"),
  account("Ahead", "Paid ahead", "asset"),
  account("Unearned", "Not yet earned", "liability"),
  {
    do: "addRecurring",
    id: "Lease",
    start: "2026-01-05",
    every: "month",
    memo: "Lease",
    lines: [
      { account: "6000", debit: "300" },
      { account: "1000", credit: "300" },
    ],
  },
];

const anyOf = (items, dice, suits) =>
  (dice.pick([...items.values()].filter(suits)) ?? items.first())?.id ?? "none";
const held = (books, dice) => anyOf(books.assets.byId, dice, isHeld);
const sold = (books, dice) => anyOf(books.assets.byId, dice, disposalOf);
const template = (books, dice) => dice.pick(books.recurring.keys()) ?? "none";
const later = (books, dice) => addDays(dice.day(books), 90);

function disposal(books, dice, asset) {
  const accounts = { proceedsAccount: "1000", gainLossAccount: "4000" };
  return {
    asset,
    date: later(books, dice),
    proceeds: dice.amount(books),
    postOn: dice.maybe(20, later(books, dice)),
    ...accounts,
  };
}

function entry(books, dice) {
  const amount = dice.amount(books);
  const lines = [
    { account: dice.account(books, "expense"), debit: amount },
    { account: "1000", credit: amount },
  ];
  return { ...entryFields(books, dice), ...dice.maybe(50, { lines }) };
}

function basis(books, dice) {
  return {
    rule: "personalUse",
    adjustedBasis: dice.amount(books),
    fairValue: dice.maybe(50, dice.amount(books)),
  };
}

/** The register's own mistake, a change that it posts, or one that an entry has made. */
function newCost(books, dice, { cost = 1n } = {}) {
  const [side, change] = dice.pick([
    ["debit", 700n],
    ["credit", -700n],
  ]);
  const how = dice.pick([{}, { offsetAccount: "1000" }, { costChangedBy: dice.entryOn(books, "FA", side) }]);
  return { cost: toDecimal(cost + change, books.company.digits), ...how };
}

function amendment(books, dice) {
  const id = held(books, dice);
  const asset = books.assets.byId.get(id);
  const inService = addDays(asset?.inService ?? dice.day(books), -dice.below(9));
  const prior = { amount: dice.amount(books, 900), through: addDays(inService, 40) };
  return {
    asset: id,
    date: later(books, dice),
    months: dice.maybe(60, dice.between(1, 12)),
    ...dice.maybe(50, newCost(books, dice, asset)),
    ...dice.maybe(25, {
      name: dice.name("Machine"),
      reason: "Mistyped",
      salvage: dice.amount(books, 500),
      inService,
    }),
    ...dice.maybe(25, {
      costAccount: "FA",
      accumulatedAccount: "FA-less",
      expenseAccount: dice.account(books, "expense"),
    }),
    acquiredBy: dice.maybe(30, dice.chance(80) ? dice.entryOn(books, "FA", "debit") : null),
    basis: dice.maybe(25, dice.chance(80) ? basis(books, dice) : null),
    depreciated: dice.maybe(20, dice.chance(70) ? prior : null),
  };
}

function scheduleKind(books, dice) {
  const [kind, balanceAccount, plAccount, side] = dice.pick([
    ["prepaid", "Ahead", "6000", "debit"],
    ["deferredRevenue", "Unearned", "4000", "credit"],
  ]);
  return {
    kind,
    balanceAccount,
    plAccount,
    paidBy: dice.maybe(50, dice.entryOn(books, balanceAccount, side)),
  };
}

export const commands = {
  addAsset: [
    2,
    (books, dice) => {
      const inService = dice.day(books);
      return {
        id: dice.name("asset"),
        name: dice.name("Machine"),
        cost: dice.amount(books),
        salvage: dice.amount(books, 500),
        months: dice.between(1, 12),
        inService,
        costAccount: "FA",
        accumulatedAccount: "FA-less",
        expenseAccount: "FA-wear",
        dimensions: dice.maybe(60, someTags(books, dice)),
        depreciated: dice.maybe(30, { amount: dice.amount(books, 900), through: addDays(inService, 40) }),
        basis: dice.maybe(30, basis(books, dice)),
        acquiredBy: dice.maybe(40, dice.entryOn(books, "FA", "debit")),
        ...dice.maybe(30, { tag: `T-${dice.below(20)}`, serial: dice.name("No.") }),
      };
    },
  ],
  depreciate: [
    2,
    (books, dice) => ({ month: dice.day(books).slice(0, 7), asset: dice.maybe(25, held(books, dice)) }),
  ],
  amendAsset: [1.4, amendment],
  retagAsset: [
    0.6,
    (books, dice) => ({
      asset: held(books, dice),
      tag: `T-${dice.below(6)}`,
      serial: dice.maybe(50, dice.pick([null, dice.name("No.")])),
    }),
  ],
  setAssetDimensions: [
    0.6,
    (books, dice) => ({ asset: held(books, dice), dimensions: someTags(books, dice) }),
  ],
  removeAsset: [
    0.6,
    (books, dice) => ({ asset: held(books, dice), date: later(books, dice), reason: "Twice" }),
  ],
  dispose: [2, (books, dice) => disposal(books, dice, held(books, dice))],
  correctDisposal: [1, (books, dice) => disposal(books, dice, sold(books, dice))],
  undoDisposal: [
    1,
    (books, dice) => ({ asset: sold(books, dice), date: dice.maybe(30, later(books, dice)) }),
  ],
  addSchedule: [
    1.4,
    (books, dice) => ({
      id: dice.name("schedule"),
      total: dice.amount(books),
      months: dice.between(1, 6),
      ...dice.pick([
        { by: "day", start: dice.day(books) },
        { by: "month", start: monthStart(dice.day(books)) },
      ]),
      ...scheduleKind(books, dice),
      name: dice.maybe(30, dice.name("Cover")),
      project: dice.maybe(30, dice.project(books)),
      dimensions: dice.maybe(60, someTags(books, dice)),
    }),
  ],
  runSchedules: [
    1,
    (books, dice) => ({
      through: dice.day(books),
      schedule: dice.maybe(25, dice.pick(books.schedules.keys())),
    }),
  ],
  cancelSchedule: [
    1.4,
    (books, dice) => ({
      schedule: dice.pick(books.schedules.keys()) ?? "none",
      date: dice.day(books),
      postOn: dice.maybe(50, later(books, dice)),
      reason: dice.maybe(30, dice.text()),
      remainderAccount: dice.maybe(70, "1000"),
    }),
  ],
  setScheduleDimensions: [
    0.6,
    (books, dice) => ({ schedule: dice.pick(books.schedules.keys()), dimensions: someTags(books, dice) }),
  ],
  resumeSchedule: [
    1,
    (books, dice) => ({
      schedule: anyOf(books.schedules, dice, cancellationOf),
      date: dice.maybe(30, later(books, dice)),
    }),
  ],
  addRecurring: [
    1.4,
    (books, dice) => ({
      id: dice.name("rent"),
      start: dice.day(books),
      every: dice.pick(FREQUENCIES),
      accrual: dice.chance(40),
      until: dice.maybe(40, dice.day(books)),
      ...entry(books, dice),
    }),
  ],
  changeRecurring: [
    0.6,
    (books, dice) => ({
      recurring: template(books, dice),
      until: dice.maybe(40, later(books, dice)),
      ...entry(books, dice),
    }),
  ],
  runRecurring: [
    1,
    (books, dice) => ({ through: dice.day(books), recurring: dice.maybe(25, template(books, dice)) }),
  ],
  skipRecurring: [0.6, (books, dice) => ({ recurring: template(books, dice), through: later(books, dice) })],
  stopRecurring: [0.4, (books, dice) => ({ recurring: template(books, dice) })],
  accrue: [1, (books, dice) => ({ date: dice.day(books), ...entry(books, dice) })],
  undoAccrual: [0.6, (books, dice) => ({ entry: dice.pick(accrualsOf(books))?.number ?? dice.entry(books) })],
};

/** The register's own entries leave each asset between nothing and its cost, and a disposal leaves nothing. */
export function check(books) {
  for (const asset of books.assets.byId.values()) {
    const { cost, accumulated } = positionOf(books, asset, LAST_DAY);
    const own = books.entries.filter(({ origin }) => readAssetOrigin(origin)?.id === asset.id);
    const credited = -net(
      own.toArray().flatMap(({ lines }) => lines.filter((line) => line.account === "FA-less")),
    );
    expect(accumulated).toBe(credited + (asset.isRemoved ? 0n : (asset.depreciated?.amount ?? 0n)));
    if (!isHeld(asset)) expect([cost, accumulated]).toEqual([0n, 0n]);
    const charges = chargesOf(trackOf(books, asset));
    expect(totalThrough(charges)).toBeGreaterThanOrEqual(0n);
    expect(totalThrough(charges)).toBeLessThanOrEqual(chargeDueThrough(asset, LAST_DAY));
  }
  for (const schedule of books.schedules.values()) {
    const left = balanceOn(books, schedule, LAST_DAY);
    expect(left).toBeGreaterThanOrEqual(0n);
    expect(left).toBeLessThanOrEqual(cancellationOf(schedule) ? 0n : schedule.total);
  }
}
