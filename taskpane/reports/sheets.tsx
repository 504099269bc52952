import type { ReactElement } from "react";
import { optionLabel, type ChangedSheet, type SheetFindings, type StatementSheet } from "../../src/api";
import { ActionButton, useAction } from "../kit/action";
import { periodInWords } from "../kit/days";
import { INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useBooks, useSession, useStore } from "../kit/session";
import { useFindings } from "../verify/use-findings";
import { renderAllAgain, renderSheetAgain } from "./render-again";

function RenderAgain({ id }: { readonly id: string }): ReactElement {
  const session = useSession();
  return (
    <ActionButton size="small" action={() => renderSheetAgain(session, id)}>
      Run again
    </ActionButton>
  );
}

function ChangedRow({ sheet }: { readonly sheet: ChangedSheet }): ReactElement {
  const { id, name, problems, kind, isOutrun } = sheet;
  const session = useSession();
  const { run } = useAction();
  const [first] = problems;
  return (
    <Row
      icon={INTENT_ICONS.error}
      title={name}
      detail={
        id && !first.isNewer && !isOutrun
          ? `Changed at ${first.cell ?? `row ${first.row}`} · ${first.message}`
          : first.message
      }
      onClick={id ? () => run(() => session.showProblem(first)) : undefined}
      action={id && kind && !isOutrun && <RenderAgain id={id} />}
    />
  );
}

/** "Up to date" is said only of a sheet that has passed all that `wb verify` checks. */
function stateOf(
  id: string,
  { depth, isChecking, stale, skipped }: SheetFindings,
): [keyof typeof INTENT_ICONS, string] {
  if (stale.includes(id)) return ["warning", "Out of date"];
  if (isChecking) return ["info", "Checking…"];
  if (skipped?.includes(id)) return ["info", "Too long to check unasked. Choose Verify"];
  if (depth === "file") return ["success", "Up to date"];
  return [
    "info",
    depth === "cells" ? "Its cells match the books. How it looks isn't checked" : "Not checked",
  ];
}

function StatementRow({ sheet }: { readonly sheet: StatementSheet }): ReactElement {
  const { id, name, request, isBehind } = sheet;
  const { statements, sheetWatch, openPackage } = useSession();
  const isPackage = useStore(openPackage.cover) !== undefined;
  const { run } = useAction();
  const findings = useStore(sheetWatch.findings);
  const [intent, state] = stateOf(id, findings);
  const { currency } = useBooks().company;
  const options = request.show?.map((option) => optionLabel(option, currency)) ?? [];
  // Its own sheet may say that it is out of date, even when no figure has changed.
  const canBeRenewed = (isBehind && !isPackage) || findings.stale.includes(id);
  return (
    <Row
      icon={INTENT_ICONS[intent]}
      title={name}
      detail={[state, periodInWords(request), request.where, ...options].filter(Boolean).join(" · ")}
      onClick={() => run(() => statements.show(id))}
      action={canBeRenewed && <RenderAgain id={id} />}
    />
  );
}

/** The workbook's statements, after any sheet that was changed. */
export function Sheets(): ReactElement | undefined {
  const session = useSession();
  const { changed, stale: staleIds } = useFindings();
  const others = useStore(session.statements.sheets).filter(
    ({ id }) => !changed.some((sheet) => sheet.id === id),
  );
  const stale = others.filter(({ id }) => staleIds.includes(id));
  if (changed.length + others.length === 0) return undefined;

  function renderAll(): Promise<void> {
    const ids = stale.map(({ id }) => id);
    return renderAllAgain(session, ids, "The statements that were out of date were run again.");
  }

  const allButton = stale.length > 1 && (
    <ActionButton size="small" action={renderAll}>
      Run all again
    </ActionButton>
  );
  return (
    <Section title="In this workbook" action={allButton}>
      <List label="Statement sheets" items={[...changed, ...others]}>
        {(sheet) => ("problems" in sheet ? <ChangedRow sheet={sheet} /> : <StatementRow sheet={sheet} />)}
      </List>
    </Section>
  );
}
