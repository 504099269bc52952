import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons";
import { useRef, type ReactElement } from "react";
import { flushSync } from "react-dom";
import { toDecimal } from "../../src/api";
import { DateField } from "../kit/date-field";
import { DimensionFields } from "../kit/dimension-fields";
import { CheckField, TextField } from "../kit/fields";
import type { Fields } from "../kit/form";
import { Buttons, Pair } from "../kit/layout";
import { usePage } from "../kit/list";
import { useBooks } from "../kit/session";
import { EntryMethodField, PartyField } from "../parties/dealing-fields";
import type { Totals } from "./difference";
import { LineFields } from "./line-fields";
import { withEntryTags } from "./line-tags";
import { BLANK_LINE, hasAmount, type TypedEntry } from "./typed-entry";

interface EntryFieldsProps {
  readonly fields: Fields<TypedEntry>;
  readonly totals?: Totals;
  /** Takes the date's place in a recurring entry or an accrual, neither of which can be opening balances. */
  readonly dateField?: ReactElement;
}

/** The lines alone, which a hold has too. */
export function EntryLineFields({ fields: { values, set }, totals }: EntryFieldsProps): ReactElement {
  const { digits } = useBooks().company;
  const list = useRef<HTMLDivElement>(null);
  const difference = totals?.difference ?? 0n;
  // While the entry is out of balance, there is always a line to tab on to.
  const needsLine = values.lines.length < 2 || (difference !== 0n && values.lines.every(hasAmount));
  const lines = needsLine ? [...values.lines, BLANK_LINE] : values.lines;
  const { shown, start, pager } = usePage(lines);
  const open = lines.findIndex((line) => !hasAmount(line) && !line.foreign);

  function changeLines(changed: TypedEntry["lines"], focusOn: number): void {
    flushSync(() => set({ lines: changed }));
    list.current?.children[focusOn - start]?.querySelector("input")?.focus();
  }

  function fillInDifference(): void {
    const amount =
      difference > 0n ? { credit: toDecimal(difference, digits) } : { debit: toDecimal(-difference, digits) };
    changeLines(lines.with(open, { ...BLANK_LINE, ...lines[open], ...amount }), open);
  }

  return (
    <>
      <div ref={list}>
        {shown.map((line, offset) => {
          const index = start + offset;
          return (
            <LineFields
              key={index}
              line={line}
              index={index}
              entryTags={values.dimensions}
              onSplit={(parts) => changeLines(values.lines.toSpliced(index, 1, ...parts), index)}
              onChange={(changed) => set({ lines: values.lines.toSpliced(index, 1, changed) })}
              onRemove={() => changeLines(values.lines.toSpliced(index, 1), Math.max(index - 1, 0))}
            />
          );
        })}
      </div>
      {pager}
      <Buttons>
        <Button
          size="small"
          icon={<Add16Regular />}
          onClick={() => changeLines([...lines, BLANK_LINE], lines.length)}
        >
          Add a line
        </Button>
        {difference !== 0n && open >= 0 && (
          <Button size="small" onClick={fillInDifference}>
            Fill in the difference
          </Button>
        )}
      </Buttons>
      <DimensionFields
        hint={
          lines.some((line) => line.dimensions)
            ? "For the lines without tags of their own."
            : "For every line."
        }
        accounts={lines.filter((line) => !line.dimensions).map(({ account }) => account)}
        value={values.dimensions}
        onChange={(dimensions) => set(withEntryTags(values, dimensions))}
      />
    </>
  );
}

export function EntryFields({ fields, totals, dateField }: EntryFieldsProps): ReactElement {
  const { values, set, bind } = fields;
  const { parties } = useBooks();
  return (
    <>
      <Pair>
        {dateField ?? <DateField label="Date" autoFocus={document.hasFocus()} {...bind("date")} />}
        <TextField label="Ref" {...bind("ref")} />
      </Pair>
      <TextField label="Memo" {...bind("memo")} />
      <EntryLineFields fields={fields} totals={totals} />
      {!parties.list.isEmpty() && (
        <Pair>
          <PartyField
            label="Party"
            {...bind("party")}
            onChange={(party) => set({ party, parties: undefined })}
          />
          <EntryMethodField
            label="Paid by"
            accounts={values.lines.map(({ account }) => account)}
            {...bind("method")}
          />
        </Pair>
      )}
      {values.parties && (
        <Buttons>
          <CheckField
            label={`Shared by ${values.parties.map(({ party }) => party).join(", ")}`}
            value
            onChange={() => set({ parties: undefined })}
          />
        </Buttons>
      )}
      <Buttons>
        <CheckField label="Adjusting" {...bind("adjusting")} />
        {!dateField && <CheckField label="Opening balances" {...bind("opening")} />}
      </Buttons>
    </>
  );
}
