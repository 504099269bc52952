import type { Books } from "../../books/books";
import type { Checkpoint } from "../../journal/checkpoint";
import type { PlacedRow } from "../../journal/read";
import { replay } from "../../journal/replay";
import type { Tip } from "../../journal/tip";
import type { Work } from "../../values/progress";

/** The books as they stood at the checkpoints that sheets name, so that each is replayed once at most. */
export class EarlierBooks {
  /** By the hash of the last row. Undefined for a row that ends no command. */
  private known = new Map<string, Books | undefined>();
  private redactions = 0;

  /** By number of rows, the latest among them. */
  *at(counts: readonly number[], tip: Tip, rows: readonly PlacedRow[]): Work<Map<number, Books>> {
    // A redaction takes memos out of the earlier books too.
    if (tip.books.upkeep.redacted.size !== this.redactions) this.known.clear();
    this.redactions = tip.books.upkeep.redacted.size;

    const hashAt = (count: number): string => rows[count - 1]?.row.hash ?? "";
    const known = this.known.set(tip.checkpoint.hash, tip.books);
    const wanted = new Set([...counts.filter((count) => count <= rows.length), rows.length]);
    const missing = new Set([...wanted].filter((count) => !known.has(hashAt(count))));
    if (missing.size > 0) {
      const last = Math.max(...missing);
      const onCommand = (count: number, books: Books): void => {
        if (missing.has(count)) known.set(hashAt(count), books);
      };
      for (const progress of replay(rows, { onCommand })) {
        if (progress.done >= last) break;
        yield progress;
      }
    }
    for (const count of missing) if (!known.has(hashAt(count))) known.set(hashAt(count), undefined);
    const found = [...wanted].map((count) => [count, known.get(hashAt(count))] as const);
    return new Map(found.filter((pair): pair is [number, Books] => pair[1] !== undefined));
  }

  /** Lets go of all but those. */
  keepOnly(checkpoints: readonly Checkpoint[]): void {
    const kept = new Set(checkpoints.map(({ hash }) => hash));
    this.known = new Map([...this.known].filter(([hash]) => kept.has(hash)));
  }
}
