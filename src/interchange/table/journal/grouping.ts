import type { Day } from "../../../values/day";
import { Draft } from "./drafts";
import type { Reading } from "../reading";
import type { Row } from "../table";

/** Decides which entry each row of a journal belongs to. */
export class Grouper {
  readonly drafts: Draft[] = [];
  /** The entry that the next row may continue. */
  current: Draft | undefined;
  /** Whether a blank row has come since the current entry's last row. */
  isAfterGap = false;
  /** Words that stand alone above the next entry. */
  heading = "";
  private readonly byKey = new Map<string, Draft>();
  /** The number from a row that holds nothing else, which stands for the rows below it. */
  private announced = "";
  private narration = "";

  constructor(private readonly reading: Reading) {}

  close(): void {
    this.current = undefined;
    this.announced = "";
  }

  announce(id: string, narration = ""): void {
    this.close();
    [this.announced, this.narration] = [id, narration];
  }

  /** Whether a blank row or an explanation has come since the current entry's last line. */
  get isAfterBreak(): boolean {
    return this.isAfterGap || (this.current?.lines.at(-1)?.explanations.length ?? 0) > 0;
  }

  draftFor(row: Row): Draft {
    const isDated = this.reading.dates.isFilled(row);
    const date = isDated ? this.reading.dates.of(row) : undefined;
    if (row.table.layout.shape === "iif") return this.transaction(row, isDated, date);
    const key = this.keyOf(row, date);
    const joined =
      key === "" ? this.continued(row, isDated, date) : (this.headed(isDated) ?? this.keyed(key, row, date));
    const draft = joined ?? this.open(row, isDated, date);
    if (key !== "") this.byKey.set(key, draft).set(`${draft.date} ${key}`, draft);
    if (isDated && date === undefined) draft.isBroken = true;
    draft.hasUndatedLine ||= !isDated;
    draft.isWhole ||= key !== "" && row.table.layout.grouping !== "date";
    draft.id ??= (row.table.layout.grouping === "entry" && row.text("entry")) || this.announced || undefined;
    draft.explain(this.narration);
    [this.current, this.isAfterGap, this.narration, this.heading] = [draft, false, "", ""];
    return draft;
  }

  /** In an IIF file each dated row starts a transaction, whatever its number. */
  private transaction(row: Row, isDated: boolean, date: Day | undefined): Draft {
    const draft = (isDated ? undefined : this.current) ?? this.open(row, isDated, date);
    draft.id ??= row.text("entry") || undefined;
    draft.isWhole = true;
    this.current = draft;
    return draft;
  }

  private keyOf(row: Row, date: Day | undefined): string {
    const { grouping } = row.table.layout;
    if (grouping === "memo") return row.text("memo") && `${date ?? this.current?.date} ${row.text("memo")}`;
    const id = (grouping === "entry" && row.text("entry")) || this.announced;
    return id || (grouping === "date" ? (date ?? this.current?.date ?? "") : "");
  }

  /** Rows with one number are one entry wherever they stand, though numbers may start again on a later date. */
  private keyed(key: string, row: Row, date: Day | undefined): Draft | undefined {
    const draft = this.byKey.get(`${date} ${key}`) ?? this.byKey.get(key);
    if (!draft || date === undefined || draft.date === undefined || date === draft.date) return draft;
    if (draft.isBalanced || draft !== this.current) return undefined;
    const message = `This row has another date than the rest of entry ${key}. Give all its rows one date.`;
    if (!draft.isBroken) this.reading.found.report("problem", message, row.place(row.column("date")));
    draft.isBroken = true;
    return draft;
  }

  /** The entry that a row with only its date has opened, for the lines below to give its number. */
  private headed(isDated: boolean): Draft | undefined {
    return !isDated && this.current?.lines.length === 0 && !this.current.isWhole ? this.current : undefined;
  }

  private continued(row: Row, isDated: boolean, date: Day | undefined): Draft | undefined {
    const draft = this.current;
    if (!draft) return undefined;
    if (isDated && date !== undefined && draft.date !== undefined && date !== draft.date) return undefined;
    if (draft.lines.length === 0) return draft;
    const hasEnded = this.isAfterBreak;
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
    const isDitto = above !== undefined && (above.hasUndatedLine || row.hasTwoAccounts);
    if (!isDated && !isDitto) found.report("problem", "This entry has no date. Give it one.", place);
    const draft = new Draft(row, isDated || !isDitto ? date : above.date);
    if (!isDated && isDitto && row.text("entry") !== "") {
      found.report("warning", "This entry has no date, so it takes the date of the one above.", place);
    }
    draft.heading = this.heading;
    this.drafts.push(draft);
    return draft;
  }
}
