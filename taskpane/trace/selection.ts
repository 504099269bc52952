import { currentContext, liveCalls } from "../../functions/live";
import { traceFormula } from "../../functions/trace";
import {
  cellAddress,
  isFormula,
  moneyIn,
  partOfFigure,
  Store,
  traceCell,
  type Books,
  type Cell,
  type CellTrace,
  type Part,
  type Readable,
  type Session,
  type UntracedFigure,
} from "../../src/api";
import { lookAtDrafts } from "../drafts/selected-draft";

export interface SelectedFigure extends CellTrace {
  readonly kind: "figure";
  readonly cell: string;
  /** For a formula that can't be followed: the figures of the `WB.` calls in it. */
  readonly related: readonly Part[];
}

export type Selected = SelectedFigure | UntracedFigure;

const store = new Store<Selected | undefined>(undefined);
export const selected: Readable<Selected | undefined> = store;

function relatedTo(books: Books, content: Cell | undefined): Part[] {
  const figures = isFormula(content) ? traceFormula(content.formula, content.value) : [];
  return figures.map((figure) =>
    partOfFigure(books, { ...figure, amount: moneyIn(books, Number(figure.value)) }),
  );
}

async function readSelected({ workbook, statements }: Session): Promise<Selected | undefined> {
  const [selection, context] = [await workbook.selection(), currentContext()];
  if (!selection || selection.area.rows * selection.area.columns > 1) return undefined;
  if (context?.standing.status !== "verified") return undefined;
  const { books } = context.standing;
  const figure = {
    kind: "figure",
    cell: cellAddress(selection.area.row, selection.area.column),
    related: [],
  } as const;

  const onStatement = await statements.traceAt(selection);
  if (onStatement && onStatement.kind !== "figure") return onStatement;
  const part = onStatement && partOfFigure(books, onStatement);
  const asItStands = part && { ...figure, amount: part.amount, parts: [part] };
  if (part && !part.whyNot) return asItStands;

  const traced = await traceCell({ workbook, statements, context, liveCalls: liveCalls() }, selection);
  if (!traced) return asItStands;
  if (traced.parts.length > 1 || !traced.parts[0]?.whyNot) return { ...figure, ...traced };
  const [[[content] = []] = []] = await workbook.read([selection]);
  return asItStands ?? { ...figure, ...traced, related: relatedTo(books, content) };
}

/** A number of the user's own is no reason to leave the screen that they are on. */
function isFromBooks(found: Selected | undefined): boolean {
  return found !== undefined && (found.kind !== "figure" || found.parts.some((part) => part.isFromBooks));
}

let latestLook = 0;

export async function lookAtSelection(session: Session): Promise<void> {
  const look = ++latestLook;
  const found = await readSelected(session);
  if (look === latestLook) store.set(found);
}

/** The screen that has something to say of the selection. */
export async function screenForSelection(session: Session, current: string): Promise<string | undefined> {
  if (current !== "trace" && (await lookAtDrafts(session))) return "drafts";
  await lookAtSelection(session);
  if (isFromBooks(store.get())) return "trace";
  return current === "trace" && (await lookAtDrafts(session)) ? "drafts" : undefined;
}
