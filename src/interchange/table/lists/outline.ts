import { sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import { roughAmount } from "../guess/contents";
import { bodyOf, type Row, type Table } from "../table";

const ELEMENT =
  /^((current|fixed|other|non-?current|long[- ]term|operating) )*(assets|liabilities|equity|income|revenues?|expenses)$/i;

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
  const below: { row: Row; total: Money }[] = [];
  for (const row of [...bodyOf(table)].filter((each) => each.account() !== "").reverse()) {
    let under = 0n;
    for (let next = below.at(-1); next && isUnder(next.row, row); next = below.at(-1)) {
      under += next.total;
      below.pop();
    }
    const own = netOf(row);
    if (own !== 0n && own === under) groups.add(row.index);
    below.push({ row, total: own === under ? own : own + under });
  }
  // An account may equal its one subaccount by chance, and the table then balances only with both.
  const rows = [...bodyOf(table)].filter(
    (row) => row.account() !== "" && !/\btotals?\b/i.test(row.account()),
  );
  const balancesWithout = sum(rows.filter(({ index }) => !groups.has(index)).map(netOf)) === 0n;
  return balancesWithout || sum(rows.map(netOf)) !== 0n ? groups : new Set();
}

/**
 * The heading such as Assets that each row stands under, by the row's index. Only a table that starts with one is in
 * sections: elsewhere, Other Income without a figure is an account. A gap or another heading ends a section.
 */
export function sectionsOf(table: Table): Map<number, string> {
  const sections = new Map<number, string>();
  let [section, hasRows] = ["", false];
  for (const row of bodyOf(table)) {
    const [first = "", second] = row.labels();
    if (second === undefined && (first !== "" || hasRows))
      [section, hasRows] = [ELEMENT.test(first) ? first : "", false];
    if (second === undefined) continue;
    if (section === "" && sections.size === 0) break;
    if (section !== "") sections.set(row.index, section);
    hasRows = true;
    if (/^total/i.test(first) && first.endsWith(section)) section = "";
  }
  return sections;
}
