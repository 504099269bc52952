import { InvalidArgumentError, type Command } from "commander";
import type { Source } from "../interchange/open-file";
import type { Finding } from "../interchange/source";
import { guessLayout } from "../interchange/table/guess/layout";
import { isForOneColumn, ROLES, type Role } from "../interchange/table/headings";
import {
  type Grouping,
  HEADER_SEARCH_ROWS,
  type Rows,
  type Shape,
  textOf,
} from "../interchange/table/layout";
import { valuesOf } from "../interchange/table/read";
import type { SheetChoice } from "../interchange/table/reading";
import { columnIndex } from "../values/cell";
import { sameIgnoringCase } from "../values/text";
import { EXIT, Failure } from "./failure";
import { columnArgument, dashed, oneOf } from "./layout-flags";

/** A flag's value, for one sheet if it is written SHEET!VALUE, and else for all. */
interface Scoped<Value> {
  readonly sheet?: string;
  readonly value: Value;
}

interface ColumnChoice {
  readonly role: Role | undefined;
  /** A heading or a letter. */
  readonly column: string;
}

export interface LayoutOptions {
  readonly sheet?: readonly string[];
  readonly kind?: readonly Scoped<Shape>[];
  readonly headerRow?: readonly Scoped<number>[];
  readonly groupBy?: readonly Scoped<Grouping>[];
  readonly column?: readonly Scoped<ColumnChoice>[];
}

const KINDS: readonly Shape[] = ["journal", "cashbook", "trialBalance", "chart"];
const GROUPINGS: readonly Grouping[] = ["entry", "memo", "balance", "date"];

const REMEDIES: Record<NonNullable<Finding["remedy"]>, string> = {
  columns:
    'Say how to read it with --kind, --header-row and --column, such as --column "account=Ledger head" or --column debit=E.',
  cashAccount: "Name the account that the cashbook follows with --cash-account.",
  sections: 'Give a section with --section, such as --section "Van=fixedAsset".',
  sheets: "Name the sheets to import with --sheet.",
};

/** The lines that name the flags for an import's problems. */
export function remediesOf(findings: readonly Finding[]): string[] {
  return [...new Set(findings.flatMap(({ remedy }) => (remedy ? REMEDIES[remedy] : [])))];
}

function rowArgument(text: string): number {
  if (/^\d{1,7}$/.test(text)) return Number(text) - 1;
  throw new InvalidArgumentError("Give the row's number, or 0 if there are no headings.");
}

function columnChoice(text: string): ColumnChoice {
  const { role, column } = columnArgument([...ROLES, "none"], text);
  if (column === "") throw new InvalidArgumentError('Give the heading or the letter after "=".');
  return { role: role === "none" ? undefined : role, column };
}

function scoped<Value>(
  read: (text: string) => Value,
): (text: string, earlier?: Scoped<Value>[]) => Scoped<Value>[] {
  return (text, earlier = []) => {
    const [, sheet, rest = text] = /^([^=]+)!(.+)$/.exec(text) ?? [];
    return [...earlier, { sheet, value: read(rest) }];
  };
}

export function addLayoutOptions(command: Command): Command {
  const [kind, grouping] = [scoped((text) => oneOf(KINDS, text)), scoped((text) => oneOf(GROUPINGS, text))];
  return command
    .option("--sheet <name>", "import only this sheet; repeatable", (name, all: string[] = []) => [
      ...all,
      name,
    ])
    .option("--kind <[sheet!]kind>", KINDS.map(dashed).join(", "), kind)
    .option("--header-row <[sheet!]row>", "the last row of the headings, or 0 for none", scoped(rowArgument))
    .option("--column <[sheet!]role=column>", "what a column holds; repeatable", scoped(columnChoice))
    .option("--group-by <[sheet!]way>", `what makes rows one entry: ${GROUPINGS.join(", ")}`, grouping);
}

function indexOf(headings: readonly string[], column: string): number {
  const at = headings.findIndex((heading) => sameIgnoringCase(heading, column.trim()));
  return at < 0 && /^[A-Z]{1,2}$/.test(column) ? columnIndex(column) : at;
}

/** The layout with the roles that the flags give. Unfamiliar headings are on the row that has those named. */
function withColumns(
  name: string,
  rows: Rows,
  choice: SheetChoice,
  columns: readonly ColumnChoice[],
  dimensions: readonly string[],
): SheetChoice {
  const isNamed = (text: string): boolean => columns.some(({ column }) => sameIgnoringCase(column, text));
  const guessed = guessLayout(name, rows, choice).layout.headerRow;
  const named = rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row) => row.map(textOf).some(isNamed));
  const headerRow = choice.headerRow ?? (guessed < 0 ? named : guessed);
  const { layout, headings: own } = guessLayout(name, rows, { ...choice, headerRow }, dimensions);
  const headings = [...own, ...(rows[headerRow] ?? []).slice(own.length).map(textOf)];
  const roles = Array.from(
    { length: Math.max(headings.length, layout.roles.length) },
    (_, at) => layout.roles[at],
  );
  for (const { role, column } of columns) {
    const at = indexOf(headings, column);
    if (at < 0 || at >= roles.length) {
      const known = headings.filter(Boolean).join(", ") || "none";
      throw new Failure(EXIT.unusable, `${name} has no column "${column}". Its headings: ${known}.`);
    }
    if (isForOneColumn(role) && roles.includes(role)) roles[roles.indexOf(role)] = undefined;
    roles[at] = role;
  }
  return { ...choice, headerRow, roles };
}

export function sheetChoices(
  source: Source,
  options: LayoutOptions,
  dimensions: readonly string[],
): Map<string, SheetChoice> {
  const { sheet: wanted, kind = [], headerRow = [], groupBy = [], column = [] } = options;
  const sheets = "tables" in source ? source.tables.sheets : [];
  const names = sheets.map(({ name }) => name);
  const scopes = [...kind, ...headerRow, ...groupBy, ...column].flatMap(({ sheet }) => sheet ?? []);
  const missing = [...(wanted ?? []), ...scopes].find((name) => !names.includes(name));
  if (missing !== undefined) {
    const message = `${source.name} has no sheet "${missing}". Its sheets: ${names.join(", ") || "none"}.`;
    throw new Failure(EXIT.unusable, message);
  }
  return new Map(
    sheets.map((sheet) => {
      const used = wanted?.includes(sheet.name);
      const own = <Value>(flags: readonly Scoped<Value>[]): Value[] =>
        flags.filter((flag) => (flag.sheet ?? sheet.name) === sheet.name).map(({ value }) => value);
      const choice = {
        used,
        shape: own(kind).at(-1),
        headerRow: own(headerRow).at(-1),
        grouping: own(groupBy).at(-1),
      };
      const columns = used === false || sheet.rows.length === 0 ? [] : own(column);
      return [
        sheet.name,
        columns.length > 0 ? withColumns(sheet.name, valuesOf(sheet), choice, columns, dimensions) : choice,
      ];
    }),
  );
}
