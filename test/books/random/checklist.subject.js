import { expect } from "vitest";
import { tiedFigure } from "../../../src/subjects/checklist/rules/figures";
import { lateEntries, movedSince } from "../../../src/subjects/checklist/rules/lapse";
import { periodEnd } from "../../../src/subjects/checklist/rules/period";
import { tasksDue } from "../../../src/subjects/checklist/rules/tasks";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { toDecimal } from "../../../src/values/money";

export const setUp = [{ do: "setChecklistItem", id: "0", from: "2025-01-01", title: "Count the stock" }];

const anyEnd = (books, dice) => periodEnd(books.company, dice.day(books));
const endWith = (books, dice, part) =>
  dice.pick([...books.checklists.work.filter((work) => work[part].size > 0).keys()].sort()) ??
  anyEnd(books, dice);
const anyId = (dice) => String(dice.below(4));
const anyRole = (dice) => dice.pick(["preparer", "reviewer"]);

function tick(books, dice) {
  const through = anyEnd(books, dice);
  const { id = "none", tieOut } = dice.pick(tasksDue(books, through)) ?? {};
  const figure = tieOut && tiedFigure(books, tieOut, through) + BigInt(dice.below(2));
  return { id, through, note: dice.text(), workpaper: tieOut && toDecimal(figure, books.company.digits) };
}

export const commands = {
  setChecklistItem: [
    0.6,
    (books, dice) => ({
      id: anyId(dice),
      from: dice.day(books),
      title: dice.text(),
      owner: dice.text(),
      dueDay: dice.maybe(50, dice.between(1, 32)),
      every: dice.maybe(20, "quarter"),
      tieOut: dice.maybe(40, {
        account: dice.account(books),
        sheet: "Work",
        cell: "$b$2",
        tolerance: "1",
        oppositeSign: dice.chance(30),
      }),
    }),
  ],
  retireChecklistItem: [0.8, (books, dice) => ({ id: anyId(dice), from: dice.day(books) })],
  tickChecklistItem: [1, tick],
  untickChecklistItem: [0.6, (books, dice) => ({ id: "0", through: endWith(books, dice, "ticks") })],
  explain: [
    0.4,
    (books, dice) => ({
      through: anyEnd(books, dice),
      account: dice.account(books),
      about: dice.pick(["side", "movement"]),
      text: dice.text(),
    }),
  ],
  markContra: [0.4, (books, dice) => ({ account: dice.account(books), contra: dice.chance(70) })],
  setMovementThreshold: [
    0.4,
    (books, dice) => ({ from: dice.day(books), amount: dice.amount(books), percent: dice.below(50) }),
  ],
  signOff: [
    1,
    (books, dice) => ({
      through: dice.chance(50) ? endWith(books, dice, "signOffs") : anyEnd(books, dice),
      role: dice.chance(70) ? "preparer" : "reviewer",
      name: dice.text(),
      note: dice.maybe(30, dice.text()),
      open: dice.maybe(30, ["Bank"]),
      drafts: dice.maybe(50, dice.below(3)),
    }),
  ],
  withdrawSignOff: [
    1.5,
    (books, dice) => ({ through: endWith(books, dice, "signOffs"), role: anyRole(dice), reason: "In error" }),
  ],
};

/** Only a later posting or a change of type lapses a sign-off, and a lone posting that changes any account's balance always does. */
export function check(books) {
  for (const [through, { signOffs }] of books.checklists.work) {
    for (const signOff of signOffs) {
      const late = lateEntries(books, through, signOff);
      if (late.length > 1) continue;
      const nets = new Map();
      for (const { account, debit, credit } of late[0]?.lines ?? []) {
        nets.set(account, (nets.get(account) ?? 0n) + debit - credit);
      }
      const isRetyped = (code) => signOff.chart.get(code).type !== books.chart.get(code).type;
      const changed = new Set([
        ...[...nets.keys()].filter((code) => nets.get(code) !== 0n),
        ...[...signOff.figures.keys()].filter(isRetyped),
      ]);
      const moved = movedSince(books, through, signOff).map(({ account }) => account.code);
      expect(moved.sort()).toEqual([...changed].sort());
    }
  }
  if (!books.span) return;
  const keys = checklistOf(books, books.span.last).items.map(({ key }) => key);
  expect(new Set(keys).size).toBe(keys.length);
}
