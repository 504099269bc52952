import type { AccountType } from "../../books/chart/model";
import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { formatMoney, type Money } from "../../values/money";
import { shorten } from "../../values/text";
import type { SourceAccount } from "../source";
import { accountOf } from "./collector";
import { most } from "./guess/contents";
import type { Reading } from "./reading";
import { sideAfterAmount } from "./sides";
import type { Row, Table } from "./table";

export interface Line {
  readonly account: string;
  readonly amount: Money;
  readonly row: Row;
}

const CONTRA =
  /\b(accumulated|accum|allowance|drawings?|draws?|dividends?|distributions?|withdrawals?|returns|treasury)\b/i;

function normalSign(type: AccountType): bigint {
  return type === "asset" || type === "expense" ? 1n : -1n;
}

function declarationOf({ account, row }: Line): SourceAccount {
  return { ...accountOf(row), account };
}

/** Whether only a convention says which amounts are debits. */
function hasBareSigns({ layout: { roles, shape } }: Table, lines: readonly Line[]): boolean {
  if (shape === "iif") return false;
  if (roles.includes("side") || (roles.includes("debit") && roles.includes("credit"))) return false;
  return lines.every(
    ({ row }) => !row.hasTwoAccounts && !sideAfterAmount(row.text("amount") || row.text("balance")),
  );
}

/** Each account's net amount, on its first row. */
function netByAccount(lines: readonly Line[]): Line[] {
  const nets = new Map<string, Line>();
  for (const line of lines) {
    const earlier = nets.get(line.account);
    nets.set(line.account, earlier ? { ...earlier, amount: earlier.amount + line.amount } : line);
  }
  return [...nets.values()].filter(({ amount }) => amount !== 0n);
}

export function asWritten(amount: Money, digits: number): string {
  return `${amount < 0n ? "-" : ""}${formatMoney(magnitude(amount), digits)}`;
}

/**
 * 1 if a signed column's debits are positive, as is usual, and −1 if they are negative. The entries balance
 * either way, so it asks when most revenue and expense accounts would end on the wrong side.
 */
export function signOfDebits(table: Table, lines: readonly Line[], reading: Reading): bigint {
  const { choices, found, typesOf } = reading;
  if (!hasBareSigns(table, lines)) return 1n;
  if (choices.debits) return choices.debits === "negative" ? -1n : 1n;
  const nets = netByAccount(lines);
  const types = typesOf(nets.map(declarationOf));
  const verdicts = nets.flatMap((line) => {
    const type = types.get(line.account)?.type;
    if (type !== "revenue" && type !== "expense") return [];
    return { line, isContrary: line.amount * normalSign(type) < 0n };
  });
  const contrary = verdicts.filter(({ isContrary }) => isContrary);
  const example = contrary[0]?.line;
  if (example && contrary.length * 2 > verdicts.length) {
    const written = asWritten(example.amount, found.digits);
    const [usual, other] = example.amount > 0n ? ["debit", "credit"] : ["credit", "debit"];
    found.ask({
      choice: "debits",
      message: `Revenue and expenses here have the opposite signs to the usual ones. ${shorten(example.account, 60)} comes to ${written}. Which is that?`,
      answers: [
        { value: "positive", label: `A ${usual}: debits are positive` },
        { value: "negative", label: `A ${other}: debits are negative` },
      ],
      place: example.row.place(),
    });
  }
  return 1n;
}

/**
 * Balances that are each written on their account's normal side, with debits made positive. Undefined unless
 * they then balance exactly, which is what shows that they were written so.
 */
export function onNormalSides(
  lines: readonly Line[],
  { typesOf }: Pick<Reading, "typesOf">,
): Line[] | undefined {
  const posting = lines.filter(({ amount }) => amount !== 0n);
  const types = typesOf(posting.map(declarationOf));
  const typed = posting.flatMap((line) => {
    const type = types.get(line.account)?.type;
    return type ? { ...line, sign: normalSign(type), mayBeContra: type !== "expense" } : [];
  });
  const credits = typed.filter(({ sign }) => sign < 0n);
  if (typed.length < posting.length || !most(credits, ({ amount }) => amount > 0n)) return undefined;
  const plain = typed.map((line) => ({ ...line, amount: line.amount * line.sign }));
  // Accumulated depreciation or drawings may be written as positive too, on their own side.
  const withContras = plain.map((line) => {
    const isContra = line.mayBeContra && line.amount * line.sign > 0n && CONTRA.test(line.account);
    return isContra ? { ...line, amount: -line.amount } : line;
  });
  return [plain, withContras].find((signed) => sum(signed.map(({ amount }) => amount)) === 0n);
}
