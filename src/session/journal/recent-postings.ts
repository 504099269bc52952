import * as v from "valibot";
import { redactedIfDue } from "../../journal/redaction";
import { chunksOf, readRecovery } from "../../journal/recovery";
import type { Row } from "../../journal/row";
import { portableSha256 } from "../../journal/sha256";
import type { Books } from "../../books/books";
import { parseJson } from "../../values/json";
import { finish } from "../../values/progress";

/** The device's own storage, which outlasts the workbook's losing a write. Either call may do nothing. */
export interface DeviceStorage {
  read(name: string): string;
  write(name: string, text: string): void;
}

export const NO_STORAGE: DeviceStorage = { read: () => "", write: () => undefined };

const MOST_ROWS = 300;

const storedChunks = v.array(v.tuple([v.number(), v.number(), v.string(), v.string()]));

/** A posting's rows, and the hash that they follow. */
interface Posting {
  readonly after: string;
  readonly rows: readonly Row[];
}

/**
 * What was last posted from this device. A merge of co-authors' changes can drop a write that Excel had
 * acknowledged, and then nothing in the workbook shows that it was ever made.
 */
export class RecentPostings {
  private name = "";
  private postings: Posting[] = [];

  constructor(private readonly storage: DeviceStorage) {}

  /** Gives the rows posted from here that the verified Journal doesn't hold, and forgets them. */
  takeLost(books: Books, rows: readonly Row[]): Row[] {
    this.name = `postings:${rows[0]?.hash}:${books.upkeep.continuation?.from ?? ""}`;
    const stored = v.safeParse(storedChunks, parseJson(this.storage.read(this.name)));
    const postings = (stored.success ? stored.output : []).map((chunk) => ({
      after: chunk[2],
      rows: finish(readRecovery([chunk], portableSha256)),
    }));
    const isHeld = ({ seq, hash }: Row): boolean => rows[seq - 1]?.hash === hash;
    this.postings = postings.filter((posting) => posting.rows.every(isHeld));
    this.save(books);
    return postings.flatMap((posting) => posting.rows).filter((row) => !isHeld(row));
  }

  /** A posting too large to keep, such as an import, can be made again from its source. */
  remember(books: Books, posting: Posting): void {
    if (posting.rows.length > MOST_ROWS) return;
    this.postings.push(posting);
    while (this.postings.reduce((count, { rows }) => count + rows.length, 0) > MOST_ROWS)
      this.postings.shift();
    this.save(books);
  }

  private save(books: Books): void {
    const chunks = this.postings.flatMap(({ after, rows }) =>
      chunksOf(
        rows.map((row) => redactedIfDue(books, row)),
        after,
      ),
    );
    this.storage.write(this.name, JSON.stringify(chunks));
  }
}
