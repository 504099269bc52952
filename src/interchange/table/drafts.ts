import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Place, SourceEntry } from "../source";
import { type Collector, NO_SIDES, type Sides } from "./collector";
import { plusSides, sidesOf } from "./totals";
import type { Row } from "./table";

interface DraftLine {
  readonly account: string;
  readonly amount: Money;
  readonly row: Row;
}

/** An entry whose rows are still being gathered. */
export class Draft {
  readonly lines: DraftLine[] = [];
  /** Rows without amounts that explain it. */
  readonly explanations: string[] = [];
  sides: Sides = NO_SIDES;
  /** One of its cells could not be read. That is already reported, so the entry is not judged further. */
  isBroken: boolean;
  hasUndatedLine = false;
  isNumbered = false;
  /** The source's own number for it. */
  id: string | undefined;

  constructor(
    readonly first: Row,
    readonly date: Day | undefined,
  ) {
    this.isBroken = date === undefined;
  }

  get isBalanced(): boolean {
    return this.sides.debits === this.sides.credits;
  }

  get hasBothSides(): boolean {
    return this.sides.debits > 0n && this.sides.credits > 0n;
  }

  add(line: DraftLine): void {
    this.lines.push(line);
    this.sides = plusSides(this.sides, sidesOf(line.amount));
  }
}

/**
 * Without entry numbers, an unbalanced entry runs on into the rest of its day, where another's difference may
 * cancel its own. Memos that each have a debit and a credit show where the entries really end.
 */
function splitByMemo(lines: readonly DraftLine[]): (readonly DraftLine[])[] {
  const runs: DraftLine[][] = [];
  for (const line of lines) {
    const [run, memo] = [runs.at(-1), line.row.text("memo")];
    if (run && (memo === "" || memo === run[0]?.row.text("memo"))) run.push(line);
    else runs.push([line]);
  }
  const isEntry = (run: DraftLine[]): boolean =>
    run.some(({ amount }) => amount > 0n) && run.some(({ amount }) => amount < 0n);
  return runs.every(isEntry) ? runs : [lines];
}

function describe(rows: readonly Row[], explanation: string): Pick<SourceEntry, "memo" | "ref" | "name"> {
  const first = (role: "memo" | "lineMemo" | "ref" | "name"): string | undefined =>
    rows.find((row) => row.text(role) !== "")?.text(role);
  const memo = [first("memo"), explanation].filter(Boolean).join(" ") || (first("lineMemo") ?? "");
  return { memo, ref: first("ref"), name: first("name") };
}

export function finishDraft(draft: Draft, found: Collector): void {
  const { date, first } = draft;
  if (date === undefined || draft.isBroken) return;
  const isBlank = ({ row }: DraftLine): boolean =>
    row.text("debit") + row.text("credit") + row.text("amount") === "";
  if (draft.lines.every(isBlank)) {
    found.report("warning", "This entry has no amounts, so it is left out.", first.place());
    return;
  }
  const mayRunOn = !draft.hasUndatedLine && !draft.isNumbered && first.table.layout.grouping === "balance";
  (mayRunOn ? splitByMemo(draft.lines) : [draft.lines]).forEach((lines, at) => {
    const rows = [...(at === 0 ? [first] : []), ...lines.map(({ row }) => row)];
    const described = describe(rows, draft.explanations.join(" "));
    const place: Place = (rows[0] ?? first).place();
    const sourceLines = lines.map(({ account, amount, row }) => ({
      account,
      amount: found.decimal(amount),
      memo: [row.text("lineMemo"), row.text("memo")].find((memo) => memo !== "" && memo !== described.memo),
      place: row.place(),
    }));
    const type = rows.map((row) => row.text("transactionType")).find(Boolean);
    found.entries.push({ date, ...described, id: draft.id, type, lines: sourceLines, place });
  });
}
