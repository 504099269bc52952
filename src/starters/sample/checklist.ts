import { makeCommand } from "../../subjects/make-command";
import { preview } from "../../subjects/preview";
import type { Books } from "../../books/books";
import { NO_BOOKS } from "../../subjects/registry";
import { isDebitNormal, isTemporary } from "../../books/chart/model";
import { largeMovements } from "../../subjects/checklist/rules/figures";
import { tasksDue } from "../../subjects/checklist/rules/tasks";
import { postingsOf } from "../../books/ledger/queries";
import type { Command } from "../../subjects/registry";
import { addDays, addMonths, monthEnd, monthStart, type Day } from "../../values/day";
import { givenOn, MONTHS, on, type Dated } from "./year";

const [PREPARER, REVIEWER] = ["Jordan Example", "Avery Sample"];

const DAYS_TO_CLOSE = 8;

const ITEMS = [
  { id: "1", title: "Bill all finished work", owner: PREPARER, dueDay: 3 },
  { id: "2", title: "Send statements to overdue customers", owner: PREPARER, dueDay: 5 },
  {
    id: "3",
    title: "Send the members their estimated tax figures",
    owner: REVIEWER,
    dueDay: 10,
    every: "quarter",
  },
  { id: "4", title: "Count the equipment against the register", owner: REVIEWER, dueDay: 15, every: "year" },
] as const;

const SET_UP: readonly Command[] = [
  ...ITEMS.map((item) => makeCommand({ do: "setChecklistItem", from: on(1, 31), ...item })),
  makeCommand({ do: "setMovementThreshold", from: on(1, 31), amount: "5000", percent: 25 }),
  makeCommand({ do: "markContra", account: "4090", contra: true }),
];

/** The memo of the month's largest line in the direction of the change. */
function largestMemo(books: Books, code: string, through: Day, side: "debit" | "credit"): string {
  const lines = postingsOf(books, [code], { from: monthStart(through), to: through });
  return lines.toSorted((a, b) => Number(b.line[side] - a.line[side]))[0]?.entry.memo ?? "";
}

function explanations(books: Books, through: Day): Command[] {
  return largeMovements(books, through).map(({ account: { code, type }, prior, now }) => {
    const hasFallenBack = isTemporary(type) && now < prior;
    const side = isDebitNormal(type) === (now > prior || hasFallenBack) ? "debit" : "credit";
    const text = hasFallenBack
      ? `Last month had: ${largestMemo(books, code, monthEnd(addMonths(through, -1)), side)}`
      : `Chiefly: ${largestMemo(books, code, through, side)}`;
    return makeCommand({ do: "explain", through, account: code, about: "movement", text });
  });
}

/** The months that are locked were worked through and signed. The figures that they sign need the whole year. */
export function checklist(year: readonly Command[]): Dated[] {
  const { books } = preview(NO_BOOKS, [...year, ...SET_UP]);
  const locked = MONTHS.map((month) => monthEnd(on(month, 1))).filter(
    (through) => through <= (books.periods.lockedThrough ?? ""),
  );
  const work = locked.flatMap((through) =>
    givenOn(addDays(through, DAYS_TO_CLOSE), [
      ...tasksDue(books, through).map(({ id }) => makeCommand({ do: "tickChecklistItem", id, through })),
      ...explanations(books, through),
      makeCommand({ do: "signOff", through, role: "preparer", name: PREPARER, drafts: 0 }),
      makeCommand({ do: "signOff", through, role: "reviewer", name: REVIEWER, drafts: 0 }),
    ]),
  );
  return [...givenOn(on(1, 31), SET_UP), ...work];
}
