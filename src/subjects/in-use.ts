import type { Books } from "../books/books";
import type { ReportDefinition } from "../reports/report";
import * as listed from "./index";
import type { Subject } from "./subject";

export type SubjectName = keyof typeof listed;

function isInUse(books: Books, subject?: Subject): boolean {
  return subject?.isUsed?.(books) ?? true;
}

export function isSubjectInUse(books: Books, name: SubjectName): boolean {
  return isInUse(books, listed[name]);
}

/** False for a report of a subject that the books don't use. */
export function isReportInUse(books: Books, report: ReportDefinition): boolean {
  return isInUse(
    books,
    books.subjects.find(({ reports }) => reports?.includes(report)),
  );
}
