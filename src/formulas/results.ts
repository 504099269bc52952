import { moneyOf, type Books } from "../books/books";
import { Refused } from "../books/refusal";
import { longDay, toSerial, type DateSystem, type Day } from "../values/day";
import { toNumber, type Money } from "../values/money";

const DIGITS_IN_A_CELL = 15;

export function amountCell(books: Pick<Books, "company">, amount: Money): number {
  const significant = String(amount).replace("-", "").replace(/0+$/, "");
  if (significant.length <= DIGITS_IN_A_CELL) return toNumber(amount, books.company.digits);
  const message = `The result, ${moneyOf(books, amount)}, has more than the ${DIGITS_IN_A_CELL} digits that a cell holds exactly. Ask for fewer accounts or days.`;
  throw new Refused("amount-out-of-range", message);
}

export function dateCell(day: Day, dateSystem: DateSystem): number {
  const serial = toSerial(day, dateSystem);
  if (serial >= 0) return serial;
  const message = `This workbook's dates start in 1904, so a cell can't hold ${longDay(day)}. Ask for later days.`;
  throw new Refused("bad-date", message);
}
