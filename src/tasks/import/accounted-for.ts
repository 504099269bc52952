import type { SourceJournal, SourceTotal } from "../../interchange/source";
import { plainDecimal } from "../../values/money";
import { countOf } from "../../values/text";
import { movementsOf } from "../../interchange/movements";
import type { Comparison } from "./again/compare";
import { isNew, shownAmount } from "./entries";
import type { Setting } from "./setting";

export function ties({ stated, found }: SourceTotal): boolean {
  return (["debits", "credits"] as const).every(
    (side) => plainDecimal(stated[side]) === plainDecimal(found[side]),
  );
}

/** Whether the source's own totals and balances tie to its rows, as a sentence. */
export function aboutTotals(totals: readonly SourceTotal[]): string {
  if (totals.length === 0) return "The source has no totals of its own to compare with.";
  const differing = totals.filter((total) => !ties(total)).length;
  if (differing === 0) return "The source's own totals tie to its rows.";
  return `${countOf(differing, "total in the source differs", "totals in the source differ")} from the rows.`;
}

function differenceIn({ stated, found, isBalance }: SourceTotal, digits: number): string {
  const [says, is] = [stated, found].map(({ debits, credits }) => {
    const [debit, credit] = [shownAmount(debits, digits), shownAmount(credits, digits)];
    if (!isBalance) return `${debit} and ${credit}`;
    return plainDecimal(credits) === "0" ? debit : `${credit} Cr`;
  });
  return isBalance
    ? `The balance here is ${says}, but the rows so far come to ${is}. Look for a missing row or opening balance.`
    : `This total says ${says}, but its rows add up to ${is}. Check that no row is missing.`;
}

/** A total that differs from its rows is the source's own word that something was lost or misread. */
export function checkTotals(totals: readonly SourceTotal[], { remarks, digits }: Setting): void {
  for (const total of totals.filter((each) => !ties(each))) {
    remarks.ask({ kind: "totals", message: differenceIn(total, digits), place: total.place });
  }
}

/** A file whose entries come to nothing was most likely misread. */
export function checkYield(
  name: string,
  journal: SourceJournal,
  comparison: Comparison,
  setting: Setting,
): void {
  const { remarks, digits } = setting;
  const { entries, removals, declined } = comparison;
  if (journal.entries.length === 0 || journal.questions.length > 0 || removals.length + declined.length > 0)
    return;
  if (journal.entries.every(({ lines }) => lines.every(({ amount }) => plainDecimal(amount) === "0"))) {
    remarks.note(
      "problem",
      `Every amount in ${name} is zero, so it has no entry to import. Check which columns hold its amounts.`,
    );
  } else if (entries.some(isNew) && [...movementsOf(entries, digits).values()].every((sum) => sum === 0n)) {
    const message = `The entries of ${name} leave every account at zero. Check that its debits and credits are read against the right accounts.`;
    remarks.ask({ kind: "zero", message });
  }
}
