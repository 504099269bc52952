/** The format number of each cell of a sheet. Rows that are formatted alike, as a Journal's are, share one list. */
export class FormatNumbers {
  private readonly rows: (readonly number[] | undefined)[] = [];
  private readonly lists = new Map<string, readonly number[]>();
  /** Reused for every row. */
  private readonly current: number[] = [];

  set(column: number, format: number): void {
    while (this.current.length < column) this.current.push(0);
    this.current[column] = format;
  }

  endRow(row: number, width: number): void {
    if (width === 0) return;
    const key = this.current.join();
    if (!this.lists.has(key)) this.lists.set(key, [...this.current]);
    while (this.rows.length < row) this.rows.push(undefined);
    this.rows.push(this.lists.get(key));
    this.current.length = 0;
  }

  used(): Set<number> {
    return new Set([...this.lists.values()].flat());
  }

  at(row: number, column: number): number {
    return this.rows[row]?.[column] ?? 0;
  }
}
