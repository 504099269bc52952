import type { Finding, Place } from "../../interchange/source";
import type { PlannedAccount } from "./accounts/plan";
import type { PlannedEntry } from "./entries";
import { contentOf, incomingOf } from "./again/traits";

const warning = (message: string, place?: Place): Finding => ({ severity: "warning", message, place });

/** A copy of a sheet, left in the workbook, would post everything twice. */
export function copiedSheets(entries: readonly PlannedEntry[]): Finding[] {
  const sheets = new Set(entries.map(({ place }) => place.sheet));
  if (sheets.size < 2) return [];
  const firstSheets = new Map<string, string>();
  const findings = new Map<string, Finding>();
  for (const entry of entries) {
    const [key, { sheet }] = [contentOf(incomingOf(entry)), entry.place];
    const earlier = firstSheets.get(key) ?? sheet;
    firstSheets.set(key, earlier);
    if (earlier === sheet || findings.has(sheet)) continue;
    const message = `This entry is also on ${earlier}, and both are added. If ${sheet} is a copy, leave it out.`;
    findings.set(sheet, warning(message, entry.place));
  }
  return [...findings.values()];
}

/** What was proposed for the new accounts, for the user to confirm. */
export function proposals(accounts: readonly PlannedAccount[]): Finding[] {
  const added = accounts.filter(({ isNew }) => isNew);
  const guessed = added.filter(({ isGuess }) => isGuess);
  const list = (some: readonly PlannedAccount[]): string => some.map(({ source }) => source).join(", ");
  const [cash, cards] = [list(added.filter(({ cash }) => cash)), list(added.filter(({ card }) => card))];
  const typesOf = (some: readonly PlannedAccount[]): string =>
    some.map(({ source, type }) => `${source} (${type})`).join(", ");
  const types = typesOf(guessed);
  const findings: Finding[] = types
    ? [warning(`Check these account types, which are guesses: ${types}.`)]
    : [];
  const named = typesOf(added.filter(({ basis, isGuess }) => basis === "name" && !isGuess));
  if (named)
    findings.push({
      severity: "notice",
      message: `These accounts have the types that their names state: ${named}.`,
    });
  if (cash) findings.push({ severity: "notice", message: `Marked as cash: ${cash}.` });
  if (cards) findings.push({ severity: "notice", message: `Marked as credit cards: ${cards}.` });
  return findings;
}
