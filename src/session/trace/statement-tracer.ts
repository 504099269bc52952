import { Refused } from "../../books/refusal";
import type { SheetInfo } from "../../excel/workbook";
import type { Tip } from "../../journal/tip";
import type { Figure } from "../../reports/figure";
import { latestLayout } from "../../reports/layouts";
import { FIRST_BODY_ROW } from "../../sheets/report-sheet";
import type { StatementStamp } from "../../sheets/report-stamp";
import { correctionOf, rebuildAt } from "../../tasks/audit/corrections";
import { statementDerivation } from "../../tasks/audit/derived";
import { valueOf, type Area } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { canonicalJson } from "../../values/json";
import { remake, type Made } from "../remake-statement";
import { isSameRow, selectedFigure } from "../statement-figure";
import type { StatementSheet, StatementsHost } from "../statement-sheet";

/** A selected figure, which is also what the books give now, even on a stale sheet. */
export interface TracedFigure extends Figure {
  readonly kind: "figure";
  readonly sheet: StatementSheet;
}

/** The selected row isn't what the books give, because the sheet is out of date or was edited. */
export interface UntracedFigure {
  readonly kind: "stale" | "edited";
  readonly sheet: StatementSheet;
  readonly message: string;
}

export type StatementFigure = TracedFigure | UntracedFigure;

interface Selected {
  readonly sheet: StatementSheet;
  readonly info: SheetInfo;
  readonly stamp: StatementStamp;
  readonly dateSystem: DateSystem;
}

const WHY_UNTRACED = {
  edited: "This statement was edited after it was made, and this row isn't what the books gave.",
  stale:
    "The books have changed since this statement was made, or its figures have been corrected, and this row no longer matches them.",
};

/** Whether this version gives those books the figures that the sheet's layout gives them. */
function hasTodaysFigures(stamp: StatementStamp, tip: Tip): boolean {
  const derivation = statementDerivation(stamp, 0);
  const latest = latestLayout(derivation.earlierLayouts);
  if (stamp.layout < 1 || stamp.layout >= latest) return stamp.layout === latest;
  const shown = rebuildAt(derivation, tip, stamp.layout);
  return !(shown instanceof Refused) && !correctionOf(derivation, tip, shown);
}

/** Finds the figure of the books that a cell of a statement shows. */
export class StatementTracer {
  /** The statement last made, since the selection moves about one sheet. */
  private lastMade?: { readonly key: string; readonly made?: Made };

  constructor(private readonly host: Pick<StatementsHost, "workbook" | "standing" | "booksAt">) {}

  async figureAt(
    { sheet, info, stamp, dateSystem }: Selected,
    { row, column }: Area,
  ): Promise<StatementFigure | undefined> {
    if (row < FIRST_BODY_ROW) return undefined;
    const area = { row, column: 0, rows: 1, columns: info.columns };
    const [[shown = []] = []] = await this.host.workbook.read([{ sheetId: info.id, area }]);
    const standing = this.host.standing.get();
    if (standing.status !== "verified" || !shown.some((cell) => typeof valueOf(cell) === "number"))
      return undefined;

    const isShown = (made?: Made): boolean => {
      const drawn = made?.layout.rows[row];
      return drawn !== undefined && isSameRow(drawn, shown, dateSystem);
    };
    const today = this.remakeToday(stamp, standing);
    if (today && column >= today.report.columns.length) return undefined;
    if (today && isShown(today)) {
      const figure = selectedFigure(today.report, row - FIRST_BODY_ROW, column);
      return figure && { kind: "figure", sheet, ...figure };
    }
    const { checkpoint } = stamp;
    const books = await this.host.booksAt(checkpoint);
    const kind = books && !isShown(remake(stamp, { books, checkpoint })) ? "edited" : "stale";
    return {
      kind,
      sheet,
      message: `${WHY_UNTRACED[kind]} Run it again to see the lines behind its figures.`,
    };
  }

  /** In the sheet's own layout, unless its figures have since been corrected. */
  private remakeToday(stamp: StatementStamp, now: Tip): Made | undefined {
    const key = canonicalJson([stamp, now.checkpoint]);
    if (this.lastMade?.key !== key) {
      const made = remake(hasTodaysFigures(stamp, now) ? stamp : { ...stamp, layout: undefined }, now);
      this.lastMade = { key, made };
    }
    return this.lastMade.made;
  }
}
