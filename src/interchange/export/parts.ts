import type { Books } from "../../books/books";
import { partsOfLine } from "../../books/dimensions/parts";
import type { Entry, Line } from "../../books/entries/model";

export interface ExportedLine extends Line {
  /** Whom all of the line was with. A line that several parties share has none. */
  readonly party?: string;
}

/** The entry's lines, with a split one as its parts, since no other program has a line with several classes. */
export function linesToExport(books: Books, entry: Entry): ExportedLine[] {
  if (books.dimensions.isEmpty()) return [...entry.lines];
  return entry.lines.flatMap((line) => {
    const [only, second] = books.rulebook.parties.weightsOf(books, entry, line);
    return partsOfLine(line).map((part) => ({ ...part, party: second ? undefined : only?.party }));
  });
}
