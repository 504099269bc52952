import { Button } from "@fluentui/react-components";
import { Dismiss12Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { labelOf, makeCommand } from "../../src/api";
import {
  overlookedAccount,
  PART_NAMES,
  PART_TYPES,
  PARTS,
  suggestedAccounts,
  type Part,
} from "../../src/subjects/pack/api";
import { AccountField, accountLabel } from "../kit/account-field";
import { CommandForm } from "../kit/form";
import { Buttons, Note, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

const HINTS: Partial<Record<Part, string>> = {
  receivables: "With any allowance for bad debts.",
  intangibles: "With their accumulated amortization.",
  loans:
    "Current and long-term parts. Every repayment counts as debt service, so leave out a revolving line.",
};

interface PartFieldProps {
  readonly part: Part;
  readonly codes: readonly string[];
  readonly onChange: (codes: readonly string[]) => void;
}

function PartField({ part, codes, onChange }: PartFieldProps): ReactElement {
  const books = useBooks();
  const [query, setQuery] = useState("");
  const overlooked = overlookedAccount(books, part);
  function add(code: string): void {
    setQuery("");
    if (books.chart.has(code)) onChange([...codes, code]);
  }
  return (
    <div className="stack tight">
      <AccountField
        label={PART_NAMES[part]}
        hint={HINTS[part]}
        placeholder={codes.length > 0 ? "Add another account" : "None"}
        types={[PART_TYPES[part]]}
        where={({ code }) => !codes.includes(code)}
        value={query}
        onChange={setQuery}
        onPick={add}
      />
      <Buttons>
        {codes.map((code) => (
          <Button
            key={code}
            size="small"
            shape="circular"
            icon={<Dismiss12Regular />}
            iconPosition="after"
            aria-label={`Remove ${accountLabel(books, code)}`}
            onClick={() => onChange(codes.filter((other) => other !== code))}
          >
            {accountLabel(books, code)}
          </Button>
        ))}
      </Buttons>
      {overlooked && (
        <Note intent="warning">{labelOf(overlooked)} was added or merged since these were chosen.</Note>
      )}
    </div>
  );
}

export function RatioAccountsForm(): ReactElement {
  const books = useBooks();
  const { parts } = books.packs;
  const [changed, setChanged] = useState<Partial<Record<Part, readonly string[]>>>({});
  const codesOf = (part: Part): readonly string[] =>
    changed[part] ??
    parts.get(part)?.accounts.filter((code) => books.chart.get(code)?.type === PART_TYPES[part]) ??
    suggestedAccounts(books, part);
  const toRecord = PARTS.filter((part) => changed[part] || parts.get(part)?.chart !== books.chart);
  return (
    <Screen title="Accounts for the ratios">
      <p>
        The books can't tell these by themselves. A parent account stands for all under it, and an empty list
        says that the business has none.
      </p>
      {PARTS.some((part) => !parts.has(part)) && (
        <Note>These are suggested from the accounts' names. Check each.</Note>
      )}
      <CommandForm
        commands={toRecord.map((part) =>
          makeCommand({ do: "setRatioAccounts", part, accounts: codesOf(part) }),
        )}
        submit="Confirm"
        done="The ratios will use those accounts."
        onPosted={goBack}
        onCancel={goBack}
      >
        {PARTS.map((part) => (
          <PartField
            key={part}
            part={part}
            codes={codesOf(part)}
            onChange={(codes) => setChanged({ ...changed, [part]: codes })}
          />
        ))}
      </CommandForm>
    </Screen>
  );
}
