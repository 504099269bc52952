import { traceFormula } from "../../functions/trace";
import {
  cellAddress,
  debounce,
  isFormula,
  Store,
  type Money,
  type Readable,
  type Session,
  type Trace,
  type UntracedFigure,
  type Value,
} from "../../src/api";
import { lookAtDrafts } from "../drafts/selected-draft";
import { announceFailure } from "../kit/messages";
import { currentVisit, go } from "../kit/navigation";

export interface Figure {
  readonly label: string;
  /** Money from a statement, or what a formula gave. */
  readonly value: Money | Value;
  readonly trace?: Trace;
  readonly entry?: number;
}

export type Selected =
  | { readonly kind: "figures"; readonly cell: string; readonly figures: readonly Figure[] }
  | UntracedFigure;

const store = new Store<Selected | undefined>(undefined);
export const selected: Readable<Selected | undefined> = store;

async function readSelected({ workbook, statements }: Session): Promise<Selected | undefined> {
  const selection = await workbook.selection();
  if (!selection || selection.area.rows * selection.area.columns > 1) return undefined;
  const cell = cellAddress(selection.area.row, selection.area.column);
  const onStatement = await statements.traceAt(selection);
  if (onStatement?.kind === "figure") {
    return { kind: "figures", cell, figures: [{ ...onStatement, value: onStatement.amount }] };
  }
  if (onStatement) return onStatement;
  const content = (await workbook.read([selection]))[0]?.[0]?.[0];
  const figures = isFormula(content) ? traceFormula(content.formula, content.value) : [];
  return figures.length > 0 ? { kind: "figures", cell, figures } : undefined;
}

let latestLook = 0;

export async function lookAtSelection(session: Session): Promise<void> {
  const look = ++latestLook;
  const found = await readSelected(session);
  if (look === latestLook) store.set(found);
}

/** The screens that give way to a selected figure or draft, since they hold nothing half-typed. */
const GIVING_WAY = ["home", "reports"];

/** The screen that has something to say of the selection. */
async function screenForSelection(session: Session, current: string): Promise<string | undefined> {
  if (current !== "trace" && (await lookAtDrafts(session))) return "drafts";
  if (current === "drafts") return undefined;
  await lookAtSelection(session);
  if (store.get()) return "trace";
  return current === "trace" && (await lookAtDrafts(session)) ? "drafts" : undefined;
}

export function followSelection(session: Session): Promise<void> {
  async function follow(): Promise<void> {
    const visit = currentVisit.get();
    const isFollowing = [...GIVING_WAY, "trace", "drafts"].includes(visit.screen);
    if (!isFollowing || session.standing.get().status !== "verified") return;
    const screen = await screenForSelection(session, visit.screen);
    if (screen && screen !== visit.screen && visit === currentVisit.get()) go(screen);
  }
  return session.workbook.onSelection(debounce(() => void follow().catch(announceFailure)));
}
