import { columnOf } from "../../../journal/row";
import type { StyledArea } from "../../../sheets/layout";
import type { CellLook } from "../../../sheets/shown";
import { holdsCell } from "../../../values/area";
import { cellAddress, columnName, type Value } from "../../../values/cell";
import { fromSerial, toSerial } from "../../../values/day";
import type { Work } from "../../../values/progress";
import { groupThousands } from "../../../values/text";
import { cited, findingAt, FirstFindings, type Finding, type Spot } from "../findings";
import { Conditions, MOST_CONDITIONAL } from "./conditional";
import { isList, isOurDate, ourQuotients, ourValue, type SeenExhibit } from "./exhibit";
import { whyIllegible, whyUnreadable } from "./legibility";
import { FormatJudge, shownAs, type Content } from "./number-format";
import { reachOf } from "./reach";
import { whyCutOff, type Seen } from "./room";

const ROWS_PER_STEP = 2000;
/** In digits and in points. Below these, a reader doesn't see that a column or a row is there. */
export const [NARROWEST, LOWEST] = [1.5, 3];
/** Without these, a row of the Journal no longer says what was posted. Its other columns may be put away. */
const POSTING_COLUMNS = (["entry", "date", "account", "debit", "credit", "memo"] as const).map(columnOf);

const AGAIN = "Don't rely on this sheet until that is undone, or it is made again.";

export interface CellsAudit {
  readonly problems: readonly Finding[];
  /** How many rows of the Journal its filter hides. */
  readonly filteredRows: number;
}

function contentOf(
  exhibit: SeenExhibit,
  { row, column }: Spot,
  value: Value,
  quotients: readonly StyledArea[],
): Content {
  if (typeof value !== "number") return { kind: "text", value: String(value) };
  const ourFormat = quotients.find(({ area }) => holdsCell(area, row, column))?.style.numberFormat;
  if (ourFormat) return { kind: "quotient", value, ourFormat };
  const day = isOurDate(exhibit, row, column) && fromSerial(value, exhibit.dateSystem);
  return day ? { kind: "date", value: toSerial(day, 1900) } : { kind: "number", value };
}

function inWords(content: Content): string {
  if (content.kind === "text") return cited(content.value);
  return content.kind === "date" ? String(fromSerial(content.value, 1900)) : String(content.value);
}

/** Finds what keeps a cell of ours from being read for what it holds. */
class CellJudge {
  readonly conditions: Conditions;
  private readonly formats: FormatJudge;
  private readonly reasons = new Map<CellLook, string | undefined>();

  constructor(private readonly exhibit: SeenExhibit) {
    this.conditions = new Conditions(exhibit);
    this.formats = new FormatJudge(exhibit.company.currency, exhibit.company.digits);
  }

  /** In words that follow "Cell B2". */
  faultOf(seen: Seen, height: number | undefined): string | undefined {
    return (
      this.faultOfLook(seen.look, seen.content) ??
      this.faultOfRuns(seen) ??
      this.faultOfConditions(seen) ??
      whyCutOff(this.exhibit, seen, height)
    );
  }

  private faultOfLook(look: CellLook, content: Content): string | undefined {
    if (!this.reasons.has(look)) this.reasons.set(look, whyUnreadable(look));
    if (this.formats.isFaithful(look.numberFormat, content)) return this.reasons.get(look);
    const shown = shownAs(look.numberFormat, content)?.trim();
    if (shown === undefined)
      return `has the number format ${cited(look.numberFormat)}, which can't be checked`;
    return `has a number format that shows ${shown === "" ? "nothing" : cited(shown)} for ${inWords(content)}`;
  }

  private faultOfRuns({ row, column, look }: Seen): string | undefined {
    const runs = this.exhibit.look.runsAt(row, column);
    const reason = runs?.map((run) => whyIllegible(run, look)).find(Boolean);
    return reason && `has a part that ${reason}`;
  }

  private faultOfConditions({ row, column, look, content }: Seen): string | undefined {
    const { conditions } = this;
    if (conditions.formats.length === 0) return undefined;
    const positions = conditions.at(row, column);
    if (positions.length > MOST_CONDITIONAL.onOneCell) return "has too many conditional formats to check";
    if (conditions.hidesValue(positions))
      return "has a conditional format that shows a bar or an icon in its place";
    const reason = conditions
      .looksOver(look, positions)
      .map((changed) => this.faultOfLook(changed, content))
      .find(Boolean);
    return reason && `has a conditional format under which it ${reason}`;
  }
}

/** Looks at every cell of ours as a reader would. */
export function* auditCells(exhibit: SeenExhibit): Work<CellsAudit> {
  const { sheet, layout, look } = exhibit;
  const judge = new CellJudge(exhibit);
  if (judge.conditions.areTooMany) {
    const message = `More than ${groupThousands(MOST_CONDITIONAL.ranges)} of its ranges have conditional formats, too many to check. Clear them, or have the sheet made again.`;
    return { problems: [findingAt(sheet.name, { row: 0, column: 0 }, message)], filteredRows: 0 };
  }
  const reach = reachOf(look);
  const quotients = ourQuotients(exhibit);
  const isColumnHidden = layout.columns.map(
    (_, column) => look.columnWidth(column) < NARROWEST || !holdsCell(reach, reach.row, column),
  );
  const hiddenColumns = new Map<number, Finding>();
  const [hiddenRows, disguised] = [new FirstFindings(sheet.name), new FirstFindings(sheet.name)];
  let filteredRows = 0;

  function checkRow(row: number): void {
    const height = look.rowHeight(row);
    const isHidden = (height ?? LOWEST) < LOWEST || !holdsCell(reach, row, reach.column);
    if (height === 0 && isList(exhibit) && look.isFiltered) return void filteredRows++;
    for (let column = 0; column < isColumnHidden.length; column++) {
      const value = ourValue(exhibit, row, column);
      if (value === "") continue;
      const spot = { row, column };
      if (isHidden)
        return hiddenRows.add(
          spot,
          `Row ${row + 1} is hidden or out of reach, with ${cited(String(value))}. ${AGAIN}`,
        );
      if (isColumnHidden[column]) {
        if (hiddenColumns.has(column) || (isList(exhibit) && !POSTING_COLUMNS.includes(column))) continue;
        const message = `Column ${columnName(column)} is hidden or out of reach, with all that it shows. ${AGAIN}`;
        hiddenColumns.set(column, findingAt(sheet.name, spot, message));
        continue;
      }
      const seen = {
        row,
        column,
        content: contentOf(exhibit, spot, value, quotients),
        look: look.lookAt(row, column),
      };
      const fault = judge.faultOf(seen, height);
      if (fault) disguised.add(spot, `Cell ${cellAddress(row, column)} ${fault}. ${AGAIN}`);
    }
  }

  const total = layout.rows.length;
  for (let row = 0; row < total; row++) {
    checkRow(row);
    if (row % ROWS_PER_STEP === ROWS_PER_STEP - 1)
      yield { label: `Looking at ${sheet.name}`, done: row, total };
  }
  return { problems: [...hiddenColumns.values(), ...hiddenRows.list(), ...disguised.list()], filteredRows };
}
