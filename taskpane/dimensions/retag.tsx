import { useDeferredValue, useMemo, useState, type ReactElement } from "react";
import {
  countOf,
  entryNumbered,
  filterText,
  ifHeld,
  moneyOf,
  totalCredits,
  totalDebits,
  type Dimension,
  type PostedLine,
} from "../../src/api";
import { originOf } from "../../src/subjects/reclassification/api";
import { AccountField } from "../kit/account-field";
import { CheckField, TextField } from "../kit/fields";
import { FilterField } from "../kit/filter-field";
import { useFields } from "../kit/form";
import { Facts, Note, Screen, Section } from "../kit/layout";
import { PeriodFields } from "../kit/period-fields";
import { useBooks } from "../kit/session";
import { LinePicker } from "../reclassify/line-picker";
import { findLines, openPeriod, whyLocked, type LineSearch } from "./lines";
import { NewTags } from "./new-tags";

const MOST_NAMED = 8;

function LockedNote({ lines }: { readonly lines: readonly PostedLine[] }): ReactElement | undefined {
  const numbers = [...new Set(lines.map(({ entry }) => entry.number))];
  if (numbers.length === 0) return undefined;
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "";
  return (
    <Note
      intent="warning"
      title={`${countOf(lines.length, "line is", "lines are")} locked or closed, and will be left`}
    >
      {numbers.length === 1 ? "Entry" : "Entries"} {numbers.slice(0, MOST_NAMED).join(", ")}
      {more}. Unlock the period under Periods, or move the amounts with an entry in an open period.
    </Note>
  );
}

interface FoundLinesProps {
  readonly lines: readonly PostedLine[];
  readonly dimension?: Dimension;
}

/** Every open line starts ticked. */
function FoundLines({ lines, dimension }: FoundLinesProps): ReactElement {
  const books = useBooks();
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const locks = useMemo(() => new Map(lines.map((line) => [line, whyLocked(books, line)])), [books, lines]);
  const open = lines.filter((line) => !locks.get(line));
  const chosen = open.filter((line) => !unticked.has(originOf(line)));
  const amounts = chosen.map(({ line }) => line);
  return (
    <>
      <Section title="Lines">
        <LockedNote lines={lines.filter((line) => locks.get(line))} />
        <LinePicker
          lines={lines}
          showsAccounts
          obstacleTo={(line) => locks.get(line)}
          ticked={new Set(chosen.map(originOf))}
          onChange={(ticked) => setUnticked(new Set(open.map(originOf).filter((key) => !ticked.has(key))))}
        />
        {chosen.length > 0 && (
          <Facts
            facts={[
              ["Debits ticked", moneyOf(books, totalDebits(amounts))],
              ["Credits ticked", moneyOf(books, totalCredits(amounts))],
            ]}
          />
        )}
      </Section>
      <NewTags lines={chosen} dimension={dimension} />
    </>
  );
}

interface RetagProps {
  readonly dimension?: Dimension;
  readonly account?: string;
  readonly entry?: number;
}

function RetagMany({ dimension, account = "" }: RetagProps): ReactElement {
  const books = useBooks();
  const fields = useFields<LineSearch>({
    ...openPeriod(books),
    account,
    hasAllAccounts: false,
    text: "",
    where: dimension ? filterText([{ name: dimension.name, values: [""] }]) : "",
  });
  const { values, bind } = fields;
  const search = useDeferredValue(values);
  const { answer: lines, whyNot } = useMemo(() => ifHeld(() => findLines(books, search)), [books, search]);
  return (
    <Screen title="Retag lines">
      <AccountField label="Account" placeholder="Any" where={() => true} {...bind("account")} />
      {values.account === "" && <CheckField label="Balance sheet accounts too" {...bind("hasAllAccounts")} />}
      <PeriodFields fields={fields} />
      <TextField label="Search" placeholder="Memo, ref or amount" {...bind("text")} />
      <FilterField label="Present tag, project or party" {...bind("where")} />
      {whyNot ? <Note>{whyNot.message}</Note> : <FoundLines lines={lines} dimension={dimension} />}
    </Screen>
  );
}

export function Retag(props: RetagProps): ReactElement {
  const entry = entryNumbered(useBooks(), props.entry ?? 0);
  const lines = useMemo(() => entry?.lines.map((line, index) => ({ entry, line, index })), [entry]);
  if (!lines) return <RetagMany {...props} />;
  return (
    <Screen title={`Retag entry ${props.entry}`}>
      <FoundLines lines={lines} />
    </Screen>
  );
}
