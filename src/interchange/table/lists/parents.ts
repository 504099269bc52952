import type { Money } from "../../../values/money";
import { roughAmount } from "../guess/contents";
import { bodyOf, type Row, type Table } from "../table";

function indentOf(row: Row): number {
  return /^\s*/.exec(String(row.value("account")))?.[0].length ?? 0;
}

/** Whether a row is further indented than another, or has a code that goes on from the other's. */
function isUnder(child: Row, parent: Row): boolean {
  const [code, above] = [child.text("code"), parent.text("code")];
  return indentOf(child) > indentOf(parent) || (above !== "" && code !== above && code.startsWith(above));
}

function netOf(row: Row): Money {
  if (row.has("debit")) return roughAmount(row.value("debit")) - roughAmount(row.value("credit"));
  return roughAmount(row.value(row.has("amount") ? "amount" : "balance"));
}

/** The indexes of the rows that only repeat the sum of the accounts under them, as a group's row does in Tally. */
export function groupRowsIn(table: Table): Set<number> {
  const groups = new Set<number>();
  /** The rows below that are under no row yet, the nearest last, each with all that it stands for. */
  const below: { row: Row; sum: Money }[] = [];
  for (const row of [...bodyOf(table)].filter((each) => each.account() !== "").reverse()) {
    let under = 0n;
    for (let next = below.at(-1); next && isUnder(next.row, row); next = below.at(-1)) {
      under += next.sum;
      below.pop();
    }
    const own = netOf(row);
    if (own !== 0n && own === under) groups.add(row.index);
    below.push({ row, sum: own === under ? own : own + under });
  }
  return groups;
}
