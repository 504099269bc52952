import type { ReactElement } from "react";
import { countOf, preview, type Books, type Command, type Session } from "../../src/api";
import {
  NOT_GIVEN,
  placesForReason,
  restatedPeriodInWords,
  restatementsBetween,
  type RestatedPeriod,
  type Restatement,
} from "../../src/reports/restatements/api";
import { askForText, confirm } from "./confirm";
import { MoneyText } from "./money";

const MOST_FIGURES = 8;

function PeriodTable({ period }: { readonly period: RestatedPeriod }): ReactElement {
  const more = period.figures.length - MOST_FIGURES;
  return (
    <div>
      <table className="table">
        <caption>{restatedPeriodInWords(period)}</caption>
        <thead>
          <tr>
            <th>Figure</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {period.figures.slice(0, MOST_FIGURES).map(({ report, label, before, after }) => (
            <tr key={report + label}>
              <td>
                {label}
                <div className="quiet">{report}</div>
              </td>
              <td>
                <MoneyText amount={before} />
              </td>
              <td>{after === undefined ? NOT_GIVEN : <MoneyText amount={after} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && (
        <p className="quiet">{countOf(more, "more figure changes", "more figures change")} with these.</p>
      )}
    </div>
  );
}

function BeforeAndAfter({ restatements }: { readonly restatements: readonly Restatement[] }): ReactElement {
  const periods = restatements.flatMap((each) => each.periods);
  const isOnlyRenamed = periods.every(({ figures }) =>
    figures.every(({ before, after }) => before === after),
  );
  return (
    <>
      <p>
        {isOnlyRenamed
          ? "This name is or was another account’s, so a reader could take one’s locked or closed figures for the other’s. Packages and the verifier will show both names, with your name and your reason."
          : "This changes figures of a period that was locked or closed. Packages and the verifier will show them before and after, with your name and your reason."}
      </p>
      <div className="restated stack" role="group" aria-label="Before and after" tabIndex={0}>
        {periods.map((period, index) => (
          <PeriodTable key={index} period={period} />
        ))}
      </div>
    </>
  );
}

/**
 * The commands as they should be recorded, or undefined if the user thinks better of it. When they would restate
 * a locked or closed figure, it is shown before and after, and the reason that is asked for goes into them.
 */
export async function explainRestating(
  session: Session,
  books: Books,
  commands: readonly Command[],
  after: Books = preview(books, commands).books,
): Promise<readonly Command[] | undefined> {
  const restatements = await session.runWithProgress(restatementsBetween(books, after));
  if (restatements.length === 0) return commands;
  const title = "Restate locked figures?";
  const question = { title, body: <BeforeAndAfter restatements={restatements} />, yes: "Restate" };
  const places = placesForReason(books, commands);
  if (places.length === 0) {
    const body = (
      <>
        {question.body}
        <p>The entry’s memo stands as the reason.</p>
      </>
    );
    return (await confirm({ ...question, body })) ? commands : undefined;
  }
  const reason = await askForText(question, {
    label: "Reason for restating",
    initial: restatements.find((each) => each.reason)?.reason ?? "",
    ifBlank: "Say why these figures should change.",
  });
  if (reason === undefined) return undefined;
  return commands.map((command, place) => (places.includes(place) ? { ...command, reason } : command));
}
