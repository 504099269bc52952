import { columnOf, findOwnSheets, valueOf, type PostedLine, type Session } from "../../src/api";

/** The entries' lines on the selected rows. They are found by their Seq, since the sheet may be sorted. */
export async function selectedLines(session: Session): Promise<PostedLine[]> {
  const { workbook } = session;
  const [selection, { journal }] = [await workbook.selection(), await findOwnSheets(workbook)];
  if (!journal || selection?.sheetId !== journal.id) return [];
  const { row } = selection.area;
  const area = {
    row,
    rows: Math.min(selection.area.rows, journal.rows - row),
    column: columnOf("seq"),
    columns: 1,
  };
  if (area.rows < 1) return [];
  const [cells = []] = await workbook.read([{ sheetId: journal.id, area }]);
  const selected = new Set(cells.map(([cell]) => valueOf(cell)));

  const { tip, rows } = session.journal();
  const seen = new Map<number, number>();
  return rows.flatMap(({ seq, entry: number, accountId }) => {
    if (number === "" || accountId === "") return [];
    const index = seen.get(number) ?? 0;
    seen.set(number, index + 1);
    const entry = tip.books.entries.get(number - 1);
    const line = entry?.lines[index];
    return entry && line && selected.has(seq) ? { entry, line, index } : [];
  });
}
