import type { ReactElement } from "react";
import { remarksOn, rowsInWords, shorten, totalDebits, type Draft, type DraftPlace } from "../../src/api";
import { useAction } from "../kit/action";
import { shortDay } from "../kit/days";
import { titleOf } from "../kit/entry-row";
import { INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks, useSession } from "../kit/session";

interface DraftProps {
  readonly draft: Draft;
}

function iconOf(draft: Draft): ReactElement {
  if (draft.verdict === "ready") return INTENT_ICONS[draft.cautions.length > 0 ? "warning" : "success"];
  return INTENT_ICONS[draft.verdict === "refused" ? "error" : "info"];
}

function useGoToCell(): (place: DraftPlace) => void {
  const { drafts } = useSession();
  const { run } = useAction();
  return (place) => run(() => drafts.show(place));
}

/** A press goes to the first cell that needs attention. */
export function DraftRow({ draft }: DraftProps): ReactElement {
  const books = useBooks();
  const goTo = useGoToCell();
  const remarks = remarksOn(draft);
  const said = [...new Set(remarks.map(({ message }) => message))].join(" ");
  const place = rowsInWords(draft.rows);
  const show = (): void => goTo(remarks[0] ?? { row: draft.rows[0].row, field: "date" });
  if (draft.verdict === "ready") {
    const { entry } = draft;
    return (
      <Row
        icon={iconOf(draft)}
        title={titleOf(books, entry)}
        detail={[place, shortDay(entry.date), said].filter(Boolean).join(" · ")}
        aside={<MoneyText amount={totalDebits(entry.lines)} />}
        onClick={show}
      />
    );
  }
  const memo = shorten(String(draft.command.memo ?? ""), 80);
  return <Row icon={iconOf(draft)} title={memo ? `${place}: ${memo}` : place} detail={said} onClick={show} />;
}

/** The entry that the user is on, with a line for each cell that needs attention. */
export function SelectedDraft({ draft }: DraftProps): ReactElement {
  const goTo = useGoToCell();
  const remarks = remarksOn(draft);
  const ready = { row: draft.rows[0].row, field: "date", message: "Ready to post." } as const;
  return (
    <Section title={`Selected: ${rowsInWords(draft.rows).toLowerCase()}`}>
      <div aria-live="polite">
        <List label="The selected draft" items={remarks.length > 0 ? remarks : [ready]}>
          {(remark) => (
            <Row
              icon={iconOf(draft)}
              title={remark.message}
              aside={remarks.length > 0 ? <span className="quiet">Row {remark.row + 1}</span> : undefined}
              onClick={() => goTo(remark)}
            />
          )}
        </List>
      </div>
    </Section>
  );
}
