import { accountsOf } from "../../../src/books/chart/model";
import { frozenThrough } from "../../../src/books/periods/model";
import { addDays } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";

const AWKWARD_TEXT = [
  "Rent",
  "=SUM(A1)",
  "-5",
  "0010",
  "1e5",
  "'x",
  " padded ",
  "two\nlines",
  "Café 😀",
  '"q"',
  "",
];

/** Seeded choices for making commands that suit the books, or just miss. */
export class Dice {
  #state;
  #names = 0;

  constructor(seed) {
    this.#state = BigInt(seed);
  }

  /** From 0 to `count` - 1, by Knuth's 64-bit linear congruence. */
  below(count) {
    this.#state = BigInt.asUintN(64, this.#state * 6364136223846793005n + 1442695040888963407n);
    return Number(this.#state >> 33n) % count;
  }

  between(least, most) {
    return least + this.below(most - least + 1);
  }

  chance(percent) {
    return this.below(100) < percent;
  }

  /** The value, some of the time. */
  maybe(percent, value) {
    return this.chance(percent) ? value : undefined;
  }

  pick(choices) {
    const list = [...choices];
    return list[this.below(list.length || 1)];
  }

  name(stem) {
    return `${stem} ${++this.#names}`;
  }

  text() {
    return this.pick(AWKWARD_TEXT);
  }

  amount(books, most = 500_000) {
    return toDecimal(BigInt(this.between(1, most)), books.company.digits);
  }

  /** Mostly in the open months, and sometimes just inside a locked or closed one. */
  day(books) {
    return addDays(frozenThrough(books.periods) ?? "2026-01-01", this.between(-15, 120));
  }

  /** The code of an account, of one of the types if any are given. */
  account(books, ...types) {
    const fitting = accountsOf(books.chart).filter(({ type }) => types.length === 0 || types.includes(type));
    return this.pick(fitting)?.code ?? "missing";
  }

  entry(books) {
    return this.between(1, books.entries.size + 1);
  }

  /** The number of an entry that debits or credits the account, if there is one. */
  entryOn(books, code, side) {
    const isOn = ({ lines }) => lines.some((line) => line.account === code && line[side] > 0n);
    return this.pick(books.entries.filter(isOn))?.number;
  }

  party(books) {
    return this.pick(books.parties.list)?.name ?? "Nobody";
  }

  method(books) {
    return this.pick([...books.parties.methods.keys()].sort());
  }

  project(books) {
    return this.pick(books.projects.keys());
  }

  /** The fields that say whom an entry was with. */
  naming(books) {
    if (this.chance(60)) return { party: this.party(books) };
    const share = this.pick([{}, { percent: "33.3" }, { amount: this.amount(books, 500) }]);
    return { parties: [{ party: this.party(books), ...share }, { party: this.party(books) }] };
  }
}
