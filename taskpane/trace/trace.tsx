import { useEffect, useState, type ReactElement } from "react";
import {
  countOf,
  narrowingInWords,
  totalCredits,
  totalDebits,
  type Part,
  type UntracedFigure,
} from "../../src/api";
import { ActionButton } from "../kit/action";
import { periodInWords } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { Buttons, Empty, Facts, Note, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { MoneyText } from "../kit/money";
import { PostingRow } from "../kit/posting-row";
import { useBooks, useSession, useStore } from "../kit/session";
import { renderSheetAgain } from "../reports/render-again";
import { lookAtSelection, selected, type SelectedFigure } from "./selection";

/** With more parts than this, only the lines of the one that was pressed are shown. */
const MOST_SHOWN_AT_ONCE = 3;

function linesInWords(count: number, scope: Part["scope"] = {}): string {
  return [countOf(count, "line"), periodInWords(scope), narrowingInWords(scope)].filter(Boolean).join(" · ");
}

function Lines({ lines: postings = [], scope }: Pick<Part, "lines" | "scope">): ReactElement {
  const lines = postings.map(({ line }) => line);
  const hasSeveralAccounts = lines.some(({ account }) => account !== lines[0]?.account);
  return (
    <>
      <Facts
        facts={[
          ["Debits", <MoneyText amount={totalDebits(lines)} />],
          ["Credits", <MoneyText amount={totalCredits(lines)} />],
        ]}
      />
      <p className="quiet">{linesInWords(lines.length, scope)}</p>
      <List label="Lines" items={postings}>
        {(posting) => <PostingRow posting={posting} namesAccount={hasSeveralAccounts} />}
      </List>
    </>
  );
}

function Heading({ label, amount }: Pick<Part, "label" | "amount">): ReactElement {
  return (
    <div className="card heading">
      <h2>{label}</h2>
      <strong>
        <MoneyText amount={amount} />
      </strong>
    </div>
  );
}

const titleOf = ({ label, isSubtracted }: Part): string => (isSubtracted ? `Less: ${label}` : label);

function PartView({ part }: { readonly part: Part }): ReactElement {
  const { amount, lines, scope, entry, whyNot } = part;
  return (
    <section className="stack">
      <Heading label={titleOf(part)} amount={amount} />
      {whyNot && <p>{whyNot}</p>}
      {lines && <Lines lines={lines} scope={scope} />}
      {entry && (
        <List label="Its entry" items={[entry]}>
          {() => <EntryRow entry={entry} />}
        </List>
      )}
    </section>
  );
}

function detailOf({ lines, scope, whyNot }: Part): string {
  if (whyNot) return "No lines add up to this";
  return linesInWords(lines?.length ?? 1, scope);
}

/** The figure as the sum of its parts, and then their lines. */
function Sum({ figure: { cell, amount, parts } }: { readonly figure: SelectedFigure }): ReactElement {
  const [chosen, setChosen] = useState(0);
  const hasMany = parts.length > MOST_SHOWN_AT_ONCE;
  return (
    <>
      <Heading label={`${cell} adds up to`} amount={amount} />
      <List label="Its parts" items={parts}>
        {(part, index) => (
          <Row
            title={titleOf(part)}
            detail={detailOf(part)}
            aside={<MoneyText amount={part.isSubtracted ? -part.amount : part.amount} />}
            onClick={hasMany ? () => setChosen(index) : undefined}
          />
        )}
      </List>
      {hasMany && <p className="quiet">Press a part to see its lines below.</p>}
      {parts.map((part, index) => (!hasMany || index === chosen) && <PartView key={index} part={part} />)}
    </>
  );
}

function FigureView({ figure }: { readonly figure: SelectedFigure }): ReactElement {
  const { parts, related } = figure;
  const [only] = parts;
  return (
    <div className="stack">
      {only && parts.length === 1 && !only.isSubtracted ? <PartView part={only} /> : <Sum figure={figure} />}
      {related.length > 0 && (
        <Note>The formula may draw on {related.length === 1 ? "this figure" : "any of these figures"}.</Note>
      )}
      {related.map((part, index) => (
        <PartView key={index} part={part} />
      ))}
    </div>
  );
}

function Untraced({ figure: { message, sheet } }: { readonly figure: UntracedFigure }): ReactElement {
  const session = useSession();
  async function renderAgain(): Promise<void> {
    await renderSheetAgain(session, sheet.id);
    await lookAtSelection(session);
  }
  return (
    <>
      <Note intent="warning">{message}</Note>
      <Buttons>
        <ActionButton appearance="primary" action={renderAgain}>
          Run again
        </ActionButton>
      </Buttons>
    </>
  );
}

export default function TraceScreen(): ReactElement {
  const session = useSession();
  const books = useBooks();
  const found = useStore(selected);
  useEffect(() => void lookAtSelection(session).catch(announceFailure), [session, books]);
  return (
    <Screen
      title="Lines behind a figure"
      action={found?.kind === "figure" && <span className="quiet">{found.cell}</span>}
    >
      {!found && (
        <Empty title="Select a figure">
          Pick one cell on a statement, one with a formula such as =WB.BALANCE("1000"), or one that adds or
          subtracts such cells. This follows your selection.
        </Empty>
      )}
      {found && found.kind !== "figure" && <Untraced figure={found} />}
      {found?.kind === "figure" && <FigureView key={found.cell} figure={found} />}
    </Screen>
  );
}
