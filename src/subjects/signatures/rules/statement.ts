import type { Act, Place } from "./model";

function wordsOf(act: Act): string {
  if (act.of === "replaceKey") return act.of;
  return `${act.of} through ${act.through}${act.of === "signOff" ? ` as ${act.role}` : ""}`;
}

/**
 * The text that a signature record signs, which is written out in docs/journal-format.md. Its first line is
 * no other note's, so that no note can be passed off as a record.
 */
export function statementOf(act: Act, { after, at, by }: Place): string {
  return `Witness Books record\n${after}\nSigns: ${wordsOf(act)}\nRecorded: ${at}\nBy: ${by}\n`;
}
