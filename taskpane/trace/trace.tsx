import { useEffect, useMemo, type ReactElement } from "react";
import {
  countOf,
  decimalOfNumber,
  entryNumbered,
  postingsBehind,
  toMoney,
  totalCredits,
  totalDebits,
  type Trace,
  type UntracedFigure,
} from "../../src/api";
import { ActionButton } from "../kit/action";
import { periodInWords } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { Buttons, Empty, Facts, Note, Screen } from "../kit/layout";
import { List } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { MoneyText } from "../kit/money";
import { PostingRow } from "../kit/posting-row";
import { useBooks, useSession, useStore } from "../kit/session";
import { renderSheetAgain } from "../reports/render-again";
import { lookAtSelection, selected, type Figure } from "./selection";

function Lines({ trace }: { readonly trace: Trace }): ReactElement {
  const books = useBooks();
  const postings = useMemo(() => postingsBehind(books, trace), [books, trace]);
  const lines = postings.map(({ line }) => line);
  return (
    <>
      <Facts
        facts={[
          ["Debits", <MoneyText amount={totalDebits(lines)} />],
          ["Credits", <MoneyText amount={totalCredits(lines)} />],
        ]}
      />
      <p className="quiet">
        {[countOf(lines.length, "line"), periodInWords(trace)].filter(Boolean).join(" · ")}
      </p>
      <List label="Lines" items={postings}>
        {(posting) => <PostingRow posting={posting} namesAccount={trace.accounts.length > 1} />}
      </List>
    </>
  );
}

function FigureView({
  figure: { label, value, trace, entry: number },
}: {
  readonly figure: Figure;
}): ReactElement {
  const books = useBooks();
  const { digits } = books.company;
  const amount = typeof value === "number" ? toMoney(decimalOfNumber(value, digits), digits) : value;
  const entry = entryNumbered(books, number ?? 0);
  return (
    <section className="stack">
      <div className="card heading">
        <h2>{label}</h2>
        <strong>{typeof amount === "bigint" ? <MoneyText amount={amount} /> : String(value)}</strong>
      </div>
      {trace && <Lines trace={trace} />}
      {!trace && entry && (
        <List label="Its entry" items={[entry]}>
          {() => <EntryRow entry={entry} />}
        </List>
      )}
      {!trace && !entry && (
        <p>
          This figure is worked out from other figures, or from invoices, bills or a register, so no list of
          lines adds up to it. Select a figure that comes straight from the ledger.
        </p>
      )}
    </section>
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
      action={found?.kind === "figures" && <span className="quiet">{found.cell}</span>}
    >
      {!found && (
        <Empty title="Select a figure">
          Pick one cell on a statement, or one with a formula such as =WB.BALANCE("1000"). This follows your
          selection.
        </Empty>
      )}
      {found && found.kind !== "figures" && <Untraced figure={found} />}
      {found?.kind === "figures" && (
        <div key={found.cell} className="stack">
          {found.figures.length > 1 && (
            <Note>The formula may draw on any of these {found.figures.length} figures.</Note>
          )}
          {found.figures.map((figure, index) => (
            <FigureView key={index} figure={figure} />
          ))}
        </div>
      )}
    </Screen>
  );
}
