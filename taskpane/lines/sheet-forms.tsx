import type { ReactElement } from "react";
import { addDays, countOf, isDay, longDay, Refused, type Session } from "../../src/api";
import {
  makeLinesSheet,
  refreshLinesSheet,
  WouldLoseCells,
  type LinesRequest,
  type LinesSheet,
  type Refreshed,
} from "../../src/session/lines/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { DateField } from "../kit/date-field";
import { FilterField } from "../kit/filter-field";
import { useFields, type Fields } from "../kit/form";
import { Buttons, Note, Pair, Section } from "../kit/layout";
import { announce } from "../kit/messages";
import { useBooks, useSession, useStore } from "../kit/session";

/** As they are typed, with "" for what is left open. */
type Choices = Required<LinesRequest>;

interface FormProps {
  readonly onDone: () => Promise<void>;
}

const choicesOf = ({ from = "", to = "", where = "" }: LinesRequest): Choices => ({ from, to, where });

function requestOf({ from, to, where }: Choices): LinesRequest {
  if ([from, to].some((day) => day !== "" && !isDay(day)))
    throw new Refused("bad-date", "A date is unclear. Enter it like January 31, 2026, or leave it empty.");
  return { from: from || undefined, to: to || undefined, where: where || undefined };
}

function ChoiceFields({ fields: { values, bind } }: { readonly fields: Fields<Choices> }): ReactElement {
  const { carried } = useBooks().rollover;
  return (
    <>
      <Pair>
        <DateField label="From" placeholder="The first entry" {...bind("from")} />
        <DateField label="To" placeholder="The last entry" {...bind("to")} />
      </Pair>
      <FilterField {...bind("where")} />
      {carried && values.from === "" && (
        <p className="quiet">
          The lines start on {longDay(addDays(carried.through, 1))}, without the balances brought forward.
          Earlier lines are in the earlier workbook.
        </p>
      )}
    </>
  );
}

function useIsReadOnly(): boolean {
  return useStore(useSession().modes).isReadOnly;
}

function ReadOnlyNote(): ReactElement {
  return <Note>This workbook is open read-only. To make or refresh the table, open it for editing.</Note>;
}

export function NewSheet({ onDone }: FormProps): ReactElement {
  const session = useSession();
  const fields = useFields(choicesOf({}));
  async function make(): Promise<void> {
    const lines = await makeLinesSheet(session, requestOf(fields.values));
    await onDone();
    announce(`Made the Lines sheet, with ${countOf(lines, "line")}.`);
  }
  if (useIsReadOnly()) return <ReadOnlyNote />;
  return (
    <>
      <ChoiceFields fields={fields} />
      <Buttons>
        <ActionButton appearance="primary" action={make}>
          Make the Lines sheet
        </ActionButton>
      </Buttons>
    </>
  );
}

/** Undefined when the user would rather keep their cells. */
async function refreshAsking(
  session: Session,
  sheetId: string,
  request: LinesRequest,
): Promise<Refreshed | undefined> {
  try {
    return await refreshLinesSheet(session, sheetId, request);
  } catch (error) {
    if (!(error instanceof WouldLoseCells)) throw error;
    const isAgreed = await confirm({
      title: "Remove your cells with their lines?",
      body: `${error.message} To keep them, cancel, and choose dates and a filter that take in those lines.`,
      yes: "Remove them and refresh",
    });
    return isAgreed ? refreshLinesSheet(session, sheetId, request, { mayLoseCells: true }) : undefined;
  }
}

function Status({ sheet: { id, checkpoint } }: { readonly sheet: LinesSheet }): ReactElement {
  const session = useSession();
  const [standing, findings] = [useStore(session.standing), useStore(session.sheetWatch.findings)];
  const [problem] = findings.changed.find((changed) => changed.id === id)?.problems ?? [];
  if (problem || !checkpoint) {
    return (
      <Note intent="error" title="It isn't what the books give">
        {problem?.message ?? "Its last refresh didn't finish, or its heading was changed. Refresh it."}
      </Note>
    );
  }
  if (standing.status === "verified" && standing.checkpoint.hash === checkpoint.hash)
    return <Note intent="success">Nothing has been recorded since it was refreshed.</Note>;
  return (
    <Note intent="warning" title="Out of date">
      The books have changed since it was refreshed, and PivotTables on it don&apos;t show that yet.
    </Note>
  );
}

export function SheetToRefresh({ sheet, onDone }: FormProps & { readonly sheet: LinesSheet }): ReactElement {
  const session = useSession();
  const fields = useFields(choicesOf(sheet.request));
  const isReadOnly = useIsReadOnly();
  async function refresh(): Promise<void> {
    const refreshed = await refreshAsking(session, sheet.id, requestOf(fields.values)).finally(onDone);
    if (!refreshed) return;
    fields.forget();
    const cleared = refreshed.wasFiltered ? " Its filter was cleared." : "";
    announce(
      `The table has ${countOf(refreshed.lines, "line")}.${cleared} To update your PivotTables, choose Data > Refresh All.`,
    );
  }
  return (
    <Section title={`Sheet “${sheet.name}”`}>
      <Status sheet={sheet} />
      {isReadOnly ? <ReadOnlyNote /> : <ChoiceFields fields={fields} />}
      <Buttons>
        <ActionButton appearance="primary" disabled={isReadOnly} action={refresh}>
          Refresh
        </ActionButton>
        <ActionButton action={() => session.workbook.show(sheet.id)}>Show the sheet</ActionButton>
      </Buttons>
    </Section>
  );
}
