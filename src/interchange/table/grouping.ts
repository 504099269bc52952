import type { Day } from "../../values/day";
import { Draft } from "./drafts";
import type { Reading } from "./reading";
import type { Row } from "./table";

/** Decides which entry each row of a journal belongs to. */
export class Grouper {
  readonly drafts: Draft[] = [];
  /** The entry that the next row may continue. */
  current: Draft | undefined;
  /** Whether a blank row has come since the current entry's last row. */
  isAfterGap = false;
  private readonly byKey = new Map<string, Draft>();
  /** The number from a row that holds nothing else, which stands for the rows below it. */
  private announced = "";

  constructor(private readonly reading: Reading) {}

  close(): void {
    this.current = undefined;
    this.announced = "";
  }

  announce(id: string): void {
    this.close();
    this.announced = id;
  }

  draftFor(row: Row): Draft {
    const isDated = this.reading.dates.isFilled(row);
    const date = isDated ? this.reading.dates.of(row) : undefined;
    const key = this.keyOf(row, date);
    const joined = key === "" ? this.continued(row, isDated, date) : this.keyed(key, row, date);
    const draft = joined ?? this.open(row, isDated, date);
    if (key !== "") this.byKey.set(key, draft);
    if (isDated && date === undefined) draft.isBroken = true;
    draft.hasUndatedLine ||= !isDated;
    draft.isNumbered ||= key !== "";
    if (row.table.layout.grouping !== "memo" && row.table.origin.column !== undefined)
      draft.id ??= key || undefined;
    [this.current, this.isAfterGap] = [draft, false];
    return draft;
  }

  private keyOf(row: Row, date: Day | undefined): string {
    const { grouping } = row.table.layout;
    if (grouping === "memo") return row.text("memo") && `${date ?? this.current?.date} ${row.text("memo")}`;
    return (grouping === "entry" && row.text("entry")) || this.announced;
  }

  /** Rows with one number are one entry wherever they stand, though numbers may start again on a later date. */
  private keyed(key: string, row: Row, date: Day | undefined): Draft | undefined {
    const draft = this.byKey.get(key);
    if (!draft || date === undefined || draft.date === undefined || date === draft.date) return draft;
    if (draft.isBalanced || draft !== this.current) return undefined;
    const message = `This row has another date than the rest of entry ${key}. Give all its rows one date.`;
    if (!draft.isBroken) this.reading.found.report("problem", message, row.place(row.column("date")));
    draft.isBroken = true;
    return draft;
  }

  private continued(row: Row, isDated: boolean, date: Day | undefined): Draft | undefined {
    const draft = this.current;
    if (!draft) return undefined;
    if (isDated && date !== undefined && draft.date !== undefined && date !== draft.date) return undefined;
    if (draft.lines.length === 0) return draft;
    const hasEnded = this.isAfterGap || draft.explanations.length > 0;
    if (!isDated) return hasEnded && draft.isBalanced ? undefined : draft;
    if (draft.hasUndatedLine) return undefined;
    if (!draft.isBalanced) return draft;
    // A zero line stays with its entry, unless it describes another.
    const roles = ["debit", "credit", "amount"] as const;
    const isSameMemo = row.text("memo") === draft.first.text("memo");
    const isIdle =
      !draft.hasBothSides || roles.every((role) => this.reading.amounts.stated(row, role) === 0n);
    return isSameMemo && isIdle && !hasEnded ? draft : undefined;
  }

  /** An entry without a date has the date of the one above, as when a day's date is written once. */
  private open(row: Row, isDated: boolean, date: Day | undefined): Draft {
    const above = this.drafts.at(-1);
    const { found } = this.reading;
    const place = row.place(row.column("date"));
    // Where every other row has a date, a missing one is an oversight and no ditto.
    const isDitto = above !== undefined && (above.hasUndatedLine || row.has("debitAccount"));
    if (!isDated && !isDitto) found.report("problem", "This entry has no date. Give it one.", place);
    const draft = new Draft(row, isDated || !isDitto ? date : above.date);
    if (!isDated && isDitto && row.text("entry") !== "") {
      found.report("warning", "This entry has no date, so it takes the date of the one above.", place);
    }
    this.drafts.push(draft);
    return draft;
  }
}
