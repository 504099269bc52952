import type { Value } from "../../values/cell";
import { scale } from "../../kernel/rounding";
import { CURRENCY_DIGITS, currencyOfSign } from "../../values/currency";
import { type Money, toFraction, toMoney } from "../../values/money";
import { amountReader, type DecimalMark, type TypedAmount } from "../../values/typed-amount";
import { isUnusable, whyUnusable } from "../formulas/unusable";
import type { Place, Question } from "../source";
import type { Collector } from "./collector";
import { AMOUNT_ROLES, type Role } from "./headings";
import { sideAfterAmount, sideOfWord, withoutSide } from "./sides";
import { bodyOf, headingsOf, type Row, type Table, valuesIn } from "./table";

/** The currency that a heading such as "Debit (EUR)" gives. */
function currencyInHeading({ table }: Row, column: number): string | undefined {
  const code = /(?:^|[^A-Za-z])([A-Z]{3})\)?$/.exec(String(headingsOf(table)[column] ?? ""))?.[1];
  const isNamed =
    code !== undefined && table.layout.roles[column] !== "categoryAmount" && CURRENCY_DIGITS.has(code);
  return isNamed ? code : undefined;
}

/** For an amount such as 1,234, which no other amount of the file settles. */
export function decimalMarkQuestion(
  { message, readings }: Extract<TypedAmount, { kind: "ambiguous" }>,
  place: Place,
): Question & { readonly choice: "decimalMark" } {
  const answers = [
    { value: ".", label: `A point: ${readings["."]}` },
    { value: ",", label: `A comma: ${readings[","]}` },
  ];
  return { choice: "decimalMark", message: `${message} Which is it?`, answers, place };
}

/** Reads the tables' amounts. A blank is zero; undefined means that a problem or a question was raised. */
export class Amounts {
  /** The first currency that the source names, as a code or else as its sign. */
  private named: string | undefined;
  private readonly read: (value: Value) => TypedAmount;
  /** The columns for credits or money out in which a minus only repeats what the heading says. */
  private readonly negated: readonly Role[];
  /** The tables whose credits are negative already, so that their column of sides only repeats the signs. */
  private readonly presigned: ReadonlySet<Table>;
  private hasRounded = false;

  constructor(
    tables: readonly Table[],
    private readonly found: Collector,
    mark: DecimalMark | undefined,
    private readonly mayRound = false,
  ) {
    this.read = amountReader(valuesIn(tables, AMOUNT_ROLES).map(withoutSide), { digits: found.digits, mark });
    this.negated = (["credit", "moneyOut"] as const).filter((role) =>
      this.isAllNegative(valuesIn(tables, [role])),
    );
    const creditsIn = (table: Table): Value[] =>
      [...bodyOf(table)]
        .filter((row) => sideOfWord(row.text("side")) === "credit")
        .map((row) => row.value("amount"));
    const sided = tables.filter(({ layout }) => layout.roles.includes("side"));
    this.presigned = new Set(sided.filter((table) => this.isAllNegative(creditsIn(table))));
    for (const role of this.negated) {
      const what = role === "credit" ? "credit" : "payment";
      found.report(
        "warning",
        `Every ${what} is written as a negative, so the minus signs are ignored. Check that this is right.`,
      );
    }
  }

  get currency(): string | undefined {
    return this.named?.match(/^[A-Z]{3}$/)?.[0];
  }

  of(row: Row, role: Role): Money | undefined {
    const amount = this.at(row, row.column(role));
    return amount && this.negated.includes(role) ? -amount : amount;
  }

  at(row: Row, column: number, value = row.cells[column] ?? ""): Money | undefined {
    const typed = this.read(value);
    if (typed.kind === "blank") return 0n;
    const place = row.place(column);
    if (typed.kind === "amount") {
      this.noteCurrency(
        currencyInHeading(row, column) ??
          (row.text("currency").replace(/^CURRENCY::/i, "") || typed.currency),
        place,
      );
      return toMoney(typed.decimal, this.found.digits) ?? this.fraction(typed.decimal, place);
    }
    if (typed.kind === "unreadable") {
      this.found.report("problem", isUnusable(value) ? whyUnusable(value) : typed.message, place);
    } else {
      this.found.ask(decimalMarkQuestion(typed, place));
    }
    return undefined;
  }

  /** An amount with its own sign, whatever "Dr" or "Cr" stands beside it. */
  unsided(row: Row, role: Role): Money | undefined {
    return this.at(row, row.column(role), withoutSide(row.value(role)));
  }

  /** One column's amount with debits positive, where a "Cr" after it or in the side column makes a credit. */
  signed(row: Row, role: Role): Money | undefined {
    const amount = this.unsided(row, role);
    const side = sideAfterAmount(row.text(role)) ?? sideOfWord(row.text("side"));
    if (!amount || (!side && !row.has("side")) || this.presigned.has(row.table)) return amount;
    if (side) return side === "credit" ? -amount : amount;
    this.found.report("problem", "Say whether this is a debit or a credit.", row.place(row.column("side")));
    return undefined;
  }

  /** A total that the source prints. It is only compared, so one that can't be read is no problem. */
  stated(row: Row, role: Role): Money {
    const typed = this.read(withoutSide(row.value(role)));
    const amount =
      typed.kind === "amount"
        ? (toMoney(typed.decimal, this.found.digits) ?? this.rounded(typed.decimal))
        : 0n;
    return this.negated.includes(role) ? -amount : amount;
  }

  /** The row's running balance with debits positive, if it prints one. */
  balance(row: Row): Money | undefined {
    if (!this.isAmount(row.value("balance"))) return undefined;
    const balance = this.stated(row, "balance");
    const side = sideAfterAmount(row.text("balance")) ?? sideOfWord(row.beside("balance"));
    return side === "credit" && balance > 0n ? -balance : balance;
  }

  isAmount(value: Value): boolean {
    return ["amount", "ambiguous"].includes(this.read(withoutSide(value)).kind);
  }

  private rounded(decimal: string): Money {
    const { numerator, denominator } = toFraction(decimal);
    return scale(10n ** BigInt(this.found.digits), numerator, denominator);
  }

  private fraction(decimal: string, place: Place): Money | undefined {
    const { found } = this;
    const fault = `${decimal} has more than ${found.digits} decimal places.`;
    if (this.mayRound) {
      if (!this.hasRounded) found.report("notice", `${fault} It is rounded, as is any other like it.`, place);
      this.hasRounded = true;
      return this.rounded(decimal);
    }
    found.report("problem", `${fault} Round it in the source.`, place);
    const answers = [{ value: "round", label: "Round each one, half away from zero" }];
    found.ask({
      choice: "fractions",
      message: "Or should such amounts be rounded as they are read?",
      answers,
      place,
    });
    return undefined;
  }

  private isAllNegative(column: readonly Value[]): boolean {
    let hasNegative = false;
    for (const value of column) {
      const typed = this.read(value);
      if (typed.kind !== "amount" || typed.decimal === "0") continue;
      if (!typed.decimal.startsWith("-")) return false;
      hasNegative = true;
    }
    return hasNegative;
  }

  private noteCurrency(sign: string | undefined, place: Place): void {
    if (sign === undefined) return;
    const currency = currencyOfSign(sign);
    this.named ??= currency;
    const pair = [this.named, currency];
    // The codes of dollars end in D, and any of them may be written with a bare $.
    if (pair.includes("$") && pair.every((each) => /[$D]$/.test(each)))
      this.named = pair.find((each) => each !== "$");
    else if (currency !== this.named) {
      const message = `This amount is in ${currency}, but earlier ones are in ${this.named}. Convert it in the source.`;
      this.found.report("problem", message, place);
    }
    this.named ??= currency;
  }
}
