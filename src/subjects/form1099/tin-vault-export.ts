import type { Books } from "../../books/books";
import { payeeOf } from "./rules/lookup";
import { k1 } from "../members/k1-report";
import { holdersOf } from "../members/rules/model";
import { findParty, nameKey } from "../parties/rules/lookup";
import { Refused } from "../../books/refusal";
import { textColumn } from "../../reports/builder";
import { buildReport } from "../../reports/build";
import type { DatedReport, ReportRow } from "../../reports/report";
import type { Day } from "../../values/day";
import { form1099Worksheet } from "./report";
import type { Tin } from "./tin-vault";

/** The file may know a party by an earlier name. */
export function tinOf(books: Books, tins: readonly Tin[], name: string): Tin | undefined {
  const keyOf = (given: string): string => nameKey(findParty(books, given)?.name ?? given);
  return tins.find((tin) => keyOf(tin.name) === keyOf(name));
}

/** Why the number can't be that party's, in words that never hold it. */
export function disagreement(books: Books, { name, type, digits }: Tin): string | undefined {
  const party = findParty(books, name);
  const w9 = party && payeeOf(books, party).w9;
  if (!w9 || (w9.tinType === type && digits.endsWith(w9.last4))) return undefined;
  return `The W-9 of ${party.name} gives an ${w9.tinType} ending in ${w9.last4}, and this is an ${type} ending in ${digits.slice(-4)}. Correct one of them.`;
}

function printed(books: Books, tin: Tin | undefined): string {
  if (!tin) return "Not in the TIN file";
  const objection = disagreement(books, tin);
  if (objection) throw new Refused("tin-differs", objection);
  const { type, digits } = tin;
  return type === "SSN" ? digits.replace(/^(\d{3})(\d{2})/, "$1-$2-") : digits.replace(/^\d{2}/, "$&-");
}

function filled(
  books: Books,
  report: DatedReport,
  tins: readonly Tin[],
  isOwner: (row: ReportRow) => boolean,
): DatedReport {
  const rows = report.rows.map((row) => {
    const [name] = row.cells;
    if (typeof name !== "string" || !isOwner(row)) return { ...row, cells: [...row.cells, "", "", ""] };
    const party = findParty(books, name);
    const legalName = party && payeeOf(books, party).w9?.legalName;
    const details = [printed(books, tinOf(books, tins, name)), legalName ?? "", party?.address ?? ""];
    return { ...row, cells: [...row.cells, ...details] };
  });
  const columns = [...report.columns, ...["Full TIN", "Name on the W-9", "Address"].map(textColumn)];
  return { ...report, columns, rows, subtitle: `${report.subtitle}. Holds full taxpayer numbers` };
}

/** The 1099 worksheet, and the K-1's when there are members, for a workbook apart from the books. */
export function worksheetsWithTins(books: Books, tins: readonly Tin[], to: Day): DatedReport[] {
  const payees = filled(
    books,
    buildReport(books, form1099Worksheet, { to }),
    tins,
    ({ role }) => role === "line",
  );
  const members = holdersOf(books.members);
  if (members.length === 0) return [payees];
  const isMember = ({ role, cells }: ReportRow): boolean =>
    role === "heading" && members.some(({ name }) => name === cells[0]);
  return [payees, filled(books, buildReport(books, k1, { to }), tins, isMember)];
}
