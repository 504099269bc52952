import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { countOf } from "../../src/api";
import type { BankStatement } from "../../src/interchange/api";
import { ChoiceField } from "../kit/fields";
import { Buttons, Note } from "../kit/layout";
import { Findings } from "./findings";
import { LayoutFields } from "./layout-fields";
import type { BankFileState } from "./use-bank-file";

interface FileProps {
  readonly file: BankFileState;
}

function partName({ isCard, account, endsIn, currency, lines }: BankStatement): string {
  const name = endsIn ? `${isCard ? "Card" : "Account"} ending ${endsIn}` : account;
  return [name, currency, countOf(lines.length, "line")].filter(Boolean).join(", ");
}

function HowItIsRead({ file: { reading, choose } }: FileProps): ReactElement | undefined {
  // It opens for a table that needs its columns chosen, and stays open while they are.
  const [startsOpen] = useState(
    reading?.findings.some(({ severity, settledBy }) => severity === "problem" && settledBy),
  );
  return (
    reading?.layout && (
      <details open={startsOpen}>
        <summary>How the file is read</summary>
        <LayoutFields layout={reading.layout} choose={choose} />
      </details>
    )
  );
}

function WhichPart({ file: { reading, part, choose, choosePart } }: FileProps): ReactElement {
  const { sheets, statements = [] } = reading ?? {};
  return (
    <>
      {sheets && sheets.all.length > 1 && (
        <ChoiceField
          label="Sheet"
          choices={sheets.all.map((name) => [name, name])}
          value={sheets.read}
          onChange={(sheet) => choose({ sheet })}
        />
      )}
      {statements.length > 1 && (
        <ChoiceField
          label="Which of the file's accounts?"
          choices={[
            ["-1", "Choose one"],
            ...statements.map((each, at) => [String(at), partName(each)] as const),
          ]}
          value={String(part)}
          onChange={(at) => choosePart(Number(at))}
        />
      )}
    </>
  );
}

/** Whatever must be said or settled about the file that was chosen. */
export function FileFields({ file }: FileProps): ReactElement | undefined {
  const { picked, failure, reading } = file;
  if (!picked) return undefined;
  if (failure) {
    return (
      <Note intent="error">
        <div className="stack">
          {failure.message}
          {file.mayBeOtherEncoding && (
            <Button onClick={() => file.pick({ ...picked, encoding: "windows-1252" })}>
              Read it as Windows text
            </Button>
          )}
        </div>
      </Note>
    );
  }
  return (
    <>
      <p className="quiet">{picked.name}</p>
      <WhichPart file={file} />
      {reading?.questions.map(({ choice, message, answers }) => (
        <Note key={choice} intent="warning">
          <div className="stack">
            {message}
            <Buttons>
              {answers.map(({ value, label }) => (
                <Button key={value} size="small" onClick={() => file.choose({ [choice]: value })}>
                  {label}
                </Button>
              ))}
            </Buttons>
          </div>
        </Note>
      ))}
      <Findings findings={file.findings} />
      {file.isHeldBack && (
        <Buttons>
          <Button onClick={file.acceptDifference}>Use the lines anyway</Button>
        </Buttons>
      )}
      {file.statement?.ties && (
        <p className="quiet">The lines agree with the file's own balances and totals.</p>
      )}
      <HowItIsRead key={picked.name} file={file} />
    </>
  );
}
