import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { labelOf, moneyOf, shorten } from "../../src/api";
import { LEAVE_OUT, sumOfMonths, type PlacedRow } from "../../src/session/budgets/api";
import { AccountField } from "../kit/account-field";
import { useAction } from "../kit/action";
import { Buttons, Section } from "../kit/layout";
import { usePage } from "../kit/list";
import { useBooks, useSession } from "../kit/session";

interface ChoiceProps {
  /** For a sheet of this workbook, whose rows can be gone to. */
  readonly sheetId?: string;
  /** By a row's key. */
  readonly choices: ReadonlyMap<string, string>;
  readonly onChange: (choices: ReadonlyMap<string, string>) => void;
}

function DoubtfulRow({
  placed,
  sheetId,
  choices,
  onChange,
}: ChoiceProps & { readonly placed: PlacedRow }): ReactElement {
  const books = useBooks();
  const { workbook } = useSession();
  const { run } = useAction();
  const { row, key, role, doubt, suggestion, isFaulty } = placed;
  const place = `Row ${row.row + 1}`;
  const choose = (choice: string): void => onChange(new Map(choices).set(key, choice));
  const area = { row: row.row, column: 0, rows: 1, columns: 1 };
  return (
    <div className="stack tight" role="group" aria-label={place}>
      <strong>
        {sheetId ? <Link onClick={() => run(() => workbook.show(sheetId, area))}>{place}</Link> : place}
        {`: ${shorten(row.label, 80) || "no label"}, ${moneyOf(books, sumOfMonths(row))}`}
      </strong>
      {role === "leftOut" ? (
        <span className="quiet">
          Left out. <Link onClick={() => choose("")}>Undo</Link>
        </span>
      ) : (
        <>
          <span className="quiet">{doubt}</span>
          {!isFaulty && (
            <AccountField
              label={`Account for row ${row.row + 1}`}
              hideLabel
              where={({ active }) => active}
              value={choices.get(key) ?? ""}
              onChange={choose}
            />
          )}
          <Buttons>
            {suggestion && role === "unplaced" && (
              <Button
                size="small"
                onClick={() => choose(suggestion.code)}
              >{`Use ${labelOf(suggestion)}`}</Button>
            )}
            <Button size="small" onClick={() => choose(LEAVE_OUT)}>
              Leave out
            </Button>
          </Buttons>
        </>
      )}
    </div>
  );
}

/** The rows that the user has to place or leave out. One that is settled stays, so that the choice can be changed. */
export function DoubtfulRows({
  rows,
  ...props
}: ChoiceProps & { readonly rows: readonly PlacedRow[] }): ReactElement | undefined {
  const doubtful = rows.filter(({ doubt }) => doubt !== undefined);
  const { shown, pager } = usePage(doubtful);
  if (doubtful.length === 0) return undefined;
  return (
    <Section title="Rows to place">
      {shown.map((placed) => (
        <DoubtfulRow key={placed.key} placed={placed} {...props} />
      ))}
      {pager}
    </Section>
  );
}
