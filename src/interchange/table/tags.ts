import { isUnusable } from "../formulas/unusable";
import type { SourceTag } from "../source";
import { dimensionNamed } from "../tracking";
import { textOf } from "./layout";
import { headingsOf, letterOf, type Row, type Table } from "./table";

interface TagColumn {
  readonly column: number;
  /** From its heading. */
  readonly name: string;
  /** The column in which each row names the dimension itself, as Xero's TrackingName1 does for TrackingOption1. */
  readonly namedIn?: number;
}

const known = new WeakMap<Table, readonly TagColumn[]>();

/** An export puts an apostrophe before text that a spreadsheet would run. */
const asWritten = (text: string): string => text.replace(/^'(?=[=+\-@])/, "");

function tagColumnsOf(table: Table): readonly TagColumn[] {
  const { roles } = table.layout;
  const columns =
    known.get(table) ??
    roles.flatMap((role, column) => {
      if (role !== "dimension") return [];
      const heading = asWritten(textOf(headingsOf(table)[column]));
      const name = dimensionNamed(heading) ?? (heading || `Column ${letterOf(table, column)}`);
      return { column, name, namedIn: roles[column - 1] === "dimensionName" ? column - 1 : undefined };
    });
  known.set(table, columns);
  return columns;
}

/** Undefined when the row has none. */
export function tagsOf({ table, cells }: Row): SourceTag[] | undefined {
  const tags = tagColumnsOf(table).flatMap(({ column, name, namedIn = -1 }) => {
    const value = asWritten(textOf(cells[column]));
    return value === "" ? [] : { name: textOf(cells[namedIn]) || name, value };
  });
  return tags.length > 0 ? tags : undefined;
}

/** Whom the row says that its line was with. Wave has a column for customers, and another for vendors. */
export function nameOf(row: Row): string | undefined {
  const others = row.cells.filter((_, column) => row.table.layout.roles[column] === "otherName");
  return [row.value("name"), ...others].map(textOf).find((name) => name !== "" && !isUnusable(name));
}
