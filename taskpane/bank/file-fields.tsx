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

function partName({ isCard, endsIn, lines }: BankStatement): string {
  return `${isCard ? "Card" : "Account"}${endsIn ? ` ending ${endsIn}` : ""}, ${countOf(lines.length, "line")}`;
}

function Columns({ file: { reading, choose } }: FileProps): ReactElement | undefined {
  // It opens for a table that needs its columns chosen, and stays open while they are.
  const [startsOpen] = useState(reading?.statements.length === 0);
  return (
    reading?.table && (
      <details open={startsOpen}>
        <summary>How the file is read</summary>
        <LayoutFields {...reading.table} choose={choose} />
      </details>
    )
  );
}

/** Whatever must be said or settled about the file that was chosen. */
export function FileFields({ file }: FileProps): ReactElement | undefined {
  const { picked, failure, reading, part } = file;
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
  const statements = reading?.statements ?? [];
  return (
    <>
      <p className="quiet">{picked.name}</p>
      {statements.length > 1 && (
        <ChoiceField
          label="Which of the file's accounts?"
          choices={[
            ["-1", "Choose one"],
            ...statements.map((each, at) => [String(at), partName(each)] as const),
          ]}
          value={String(part)}
          onChange={(at) => file.choosePart(Number(at))}
        />
      )}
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
      <Columns key={picked.name} file={file} />
    </>
  );
}
