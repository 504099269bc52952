import { Textarea } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { aboutCarriedPart, countOf, isDay } from "../../src/api";
import { entriesToExport, exportText, leftOutOfIif, type ExportFormat } from "../../src/interchange/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { DateField } from "../kit/date-field";
import { Download, textFile } from "../kit/download";
import { CheckField, ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Note, Pair, Screen, Section } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";

const FORMATS = [
  ["csv", "CSV, a row for each line"],
  ["iif", "QuickBooks Desktop (IIF)"],
  ["ledger", "Ledger or hledger journal"],
] as const;

/** Without it, Excel opens a CSV file in the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
const MOST_SHOWN = 200_000;

interface Choices {
  readonly format: ExportFormat;
  readonly from: string;
  readonly to: string;
  readonly withoutClosing: boolean;
}

interface Made {
  readonly name: string;
  readonly text: string;
  readonly entries: number;
}

function Result({
  made: { name, text, entries },
  format,
}: {
  made: Made;
  format: ExportFormat;
}): ReactElement {
  return (
    <Section title={`${name}: ${countOf(entries, "entry", "entries")}`}>
      <Download
        appearance="primary"
        file={() => textFile(name, format === "csv" ? BYTE_ORDER_MARK + text : text)}
        beside={<CopyButton text={text} what="export" />}
      >
        Download
      </Download>
      {text.length <= MOST_SHOWN && (
        <Textarea readOnly aria-label="The export" size="small" rows={10} wrap="off" value={text} />
      )}
    </Section>
  );
}

export default function Export(): ReactElement {
  const session = useSession();
  const books = useBooks();
  const { values, set, bind } = useFields<Choices>({
    format: "csv",
    from: "",
    to: "",
    withoutClosing: false,
  });
  const [made, setMade] = useState<Made & { readonly of: readonly unknown[] }>();
  const { format, from, to, withoutClosing } = values;
  const carriedPart = aboutCarriedPart(books);
  const leftOut = format === "iif" && leftOutOfIif(books);

  async function make(): Promise<void> {
    if ([from, to].some((day) => day !== "" && !isDay(day))) {
      return announceFailure("A date is unclear. Enter it like January 31, 2026, or leave it empty.");
    }
    if (from && to && from > to) return announceFailure("From is later than To. Swap them.");
    const entries = entriesToExport(books, { from: from || undefined, to: to || undefined, withoutClosing });
    const text = await session.runWithProgress(exportText(books, format, entries));
    const name = `${books.company.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "Books"}.${format}`;
    setMade({ name, text, entries: entries.length, of: [books, values] });
  }

  return (
    <Screen title="Export">
      <ChoiceField
        label="Format"
        choices={FORMATS}
        value={format}
        onChange={(chosen) => set({ format: chosen, withoutClosing: chosen === "iif" })}
      />
      {leftOut && <Note intent="warning">{leftOut}</Note>}
      <Pair>
        <DateField label="From" placeholder="The first entry" {...bind("from")} />
        <DateField label="To" placeholder="The last entry" {...bind("to")} />
      </Pair>
      {from === "" && carriedPart && <Note intent="warning">{carriedPart}</Note>}
      {from !== "" && (
        <p className="quiet">Earlier entries are left out, and no balances are brought forward.</p>
      )}
      {books.periods.closedThrough && (
        <CheckField
          label="Leave out closing entries"
          hint="For QuickBooks, which closes each year by itself."
          {...bind("withoutClosing")}
        />
      )}
      {made?.of.includes(books) && made.of.includes(values) ? (
        <Result made={made} format={format} />
      ) : (
        <Buttons>
          <ActionButton appearance="primary" action={make}>
            Make the export
          </ActionButton>
        </Buttons>
      )}
    </Screen>
  );
}
