import { positionOf } from "../../subjects/assets/rules/figures";
import { moneyOf, type Books } from "../../books/books";
import { accountsOf, labelOf } from "../../books/chart/model";
import { openAmount, titleOf } from "../../subjects/documents/rules/lookup";
import { worksheetOf } from "../../subjects/form1099/worksheet";
import { netDebitOf } from "../../books/ledger/queries";
import { capitalOn } from "../../subjects/members/capital";
import { holdersOf } from "../../subjects/members/rules/model";
import { beginningBalance } from "../../subjects/reconciliations/rules/items";
import { balanceOn } from "../../subjects/schedules/rules/figures";
import { addDays, dayOf, LAST_DAY, longDay, monthEnd, partsOf, type Day } from "../../values/day";
import type { Money } from "../../values/money";

type Figure = readonly [label: string, amount: Money];

function figuresOn(books: Books, day: Day): Figure[] {
  const capital = capitalOn(books, day);
  return [
    ...accountsOf(books.chart).map((each): Figure => [
      labelOf(each),
      netDebitOf(books, each.code, { to: day }),
    ]),
    ...[...books.documents.byId.values()].map((each): Figure => [
      titleOf(each),
      openAmount(books, each, day),
    ]),
    ...[...books.assets.byId.values()].flatMap((asset): Figure[] => {
      const { cost, accumulated } = positionOf(books, asset, day);
      return [
        [`The cost of ${asset.name} (${asset.id})`, cost],
        [`The depreciation of ${asset.name} (${asset.id})`, accumulated],
      ];
    }),
    ...[...books.schedules.values()].map((each): Figure => [
      `The schedule ${each.id}`,
      balanceOn(books, each, day),
    ]),
    ...holdersOf(books.members).map((holder): Figure => [`${holder.name}'s capital`, capital(holder)]),
  ];
}

/** What the members' next close starts from, and each account's next statement. */
function runningTotalsOf(books: Books): Figure[] {
  const stakes = books.members.closes.last()?.stakes ?? [];
  return [
    ...stakes.map(({ account, given }): Figure => [`The income given so far to account ${account}`, given]),
    ...accountsOf(books.chart).map((each): Figure => [
      `The reconciled balance of ${labelOf(each)}`,
      beginningBalance(books, each),
    ]),
  ];
}

function form1099FiguresOf(books: Books, year: number): Figure[] {
  return worksheetOf(books, dayOf(year, 12, 31)).lines.flatMap(({ party, paid, undetermined }): Figure[] => [
    [`The Form 1099 amount for ${party.name}`, paid],
    [`The undetermined Form 1099 amount for ${party.name}`, undetermined],
  ]);
}

/** Where carried books differ from the old ones: at the year end, at each later month end, and in all. */
export function differences(old: Books, carried: Books, through: Day): string[] {
  const compare = (figuresOf: (books: Books) => Figure[], when: string): string[] => {
    const [before, after] = [new Map(figuresOf(old)), new Map(figuresOf(carried))];
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((label) => {
      const [was, is] = [before.get(label) ?? 0n, after.get(label) ?? 0n];
      if (was === is) return [];
      return `${label}${when} is ${moneyOf(old, was)} in the old workbook and ${moneyOf(old, is)} in the new.`;
    });
  };
  const later = old.months
    .union(carried.months)
    .map(monthEnd)
    .filter((day) => day > through);
  const years = later.map((day) => partsOf(day).year).add(partsOf(addDays(through, 1)).year);
  return [
    ...[through, ...later.toArray().sort()].flatMap((day) =>
      compare((books) => figuresOn(books, day), ` on ${longDay(day)}`),
    ),
    ...[...years].flatMap((year) => compare((books) => form1099FiguresOf(books, year), ` in ${year}`)),
    ...compare((books) => [...figuresOn(books, LAST_DAY), ...runningTotalsOf(books)], ""),
  ];
}
