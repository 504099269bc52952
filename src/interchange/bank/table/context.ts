import type { BankColumns } from "../../../subjects/bank/rules/model";
import type { Value } from "../../../values/cell";
import type { Money } from "../../../values/money";
import { withoutSide } from "../../table/sides";
import type { CellReader } from "../cells";
import type { Notes } from "../notes";
import { type Grid } from "./grid";
import type { Processor } from "./processors";
import { flowAfter } from "./flows";

/** What every step of reading a table's rows needs, once its columns are known. */
export interface RowContext {
  readonly grid: Grid;
  readonly columns: BankColumns;
  readonly processor: Processor;
  readonly cells: CellReader;
  /** For amounts whose currency the table doesn't name. */
  readonly digits: number;
  readonly isCard: boolean;
  readonly notes: Notes;
}

/** A figure that is only compared, such as a balance. With "DR" after it, it is negative. */
export function statedFigure({ cells }: RowContext, written: Value, digits: number): Money | undefined {
  const figure = cells.figure(withoutSide(written), digits);
  return figure === undefined ? undefined : figure * (flowAfter(written) ?? 1n);
}
