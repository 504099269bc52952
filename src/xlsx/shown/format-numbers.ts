/** Keeps a hash among the integers that the engine handles fastest. */
const SMALL = 0x3fffffff;

/** The format number of each cell of a sheet. Rows that are formatted alike, as a Journal's are, share one list. */
export class FormatNumbers {
  private readonly rows: (readonly number[] | undefined)[] = [];
  /** The last list that had each hash. */
  private readonly recent = new Map<number, readonly number[]>();
  /** Reused for every row. */
  private readonly current: number[] = [];

  set(column: number, format: number): void {
    while (this.current.length < column) this.current.push(0);
    this.current[column] = format;
  }

  endRow(row: number, width: number): void {
    if (width === 0) return;
    const { current } = this;
    const key = current.reduce((hash, format) => (Math.imul(hash, 31) + format) & SMALL, width);
    const known = this.recent.get(key);
    const isKnown = known?.length === current.length && known.every((format, at) => format === current[at]);
    const list = isKnown ? known : [...current];
    if (!isKnown) this.recent.set(key, list);
    while (this.rows.length < row) this.rows.push(undefined);
    this.rows.push(list);
    current.length = 0;
  }

  used(): Set<number> {
    return new Set([...new Set(this.rows)].flatMap((list) => list ?? []));
  }

  at(row: number, column: number): number {
    return this.rows[row]?.[column] ?? 0;
  }
}
