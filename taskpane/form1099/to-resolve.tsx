import type { ReactElement } from "react";
import type { Money } from "../../src/api";
import type { PayeeLine, Worksheet } from "../../src/subjects/form1099/api";
import { Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

interface Step {
  readonly title: string;
  readonly detail: string;
  readonly amount?: Money;
  readonly fix: () => void;
}

function stepsOf({ lines, unlisted, unresolved }: Worksheet): Step[] {
  const onPayee =
    (title: string, action: string) =>
    ({ party }: PayeeLine): Step => ({
      title,
      detail: party.name,
      fix: () => go("1099", { id: party.name, action }),
    });
  return [
    ...lines
      .filter((line) => line.lacksYearToDate)
      .map(onPayee("Enter what was paid before these books", "earlier")),
    ...lines
      .filter((line) => line.lacksLeftBehind)
      .map(onPayee("Enter what owners paid before the roll-forward", "left-behind")),
    ...[...lines.filter((line) => line.undecided !== 0n), ...unlisted].map(
      onPayee("Decide which form applies", "decide"),
    ),
    ...lines.filter((line) => line.lacksW9).map(onPayee("Record the missing W-9", "w9")),
    ...lines
      .flatMap((line) => line.openPayments)
      .map(({ party, entry, amount, equityAccount }) => ({
        title: equityAccount
          ? "Say whether the owner paid by check or card"
          : "Say whether it was by check or card",
        detail: `${party.name} · #${entry.number}${equityAccount ? ` · credited to ${equityAccount}` : ""}`,
        amount,
        fix: () => go("parties", { entry: entry.number }),
      })),
    ...unresolved.map(({ party, entry }) => ({
      title: "Set the shares again",
      detail: `${party.name} · #${entry.number}`,
      fix: () => go("parties", { entry: entry.number }),
    })),
  ];
}

/** Each row opens the form that settles it. */
export function ToResolve({ worksheet }: { readonly worksheet: Worksheet }): ReactElement | undefined {
  const { retiredAfter } = useBooks().rollover;
  const steps = stepsOf(worksheet);
  if (steps.length === 0) return undefined;
  return (
    <Section title="To resolve">
      {retiredAfter && (
        <Note intent="warning">
          This workbook is retired, so these can't be recorded here. For a year that the new workbook doesn't
          hold, allow for them yourself when you fill in the forms.
        </Note>
      )}
      <List label="To resolve" items={steps}>
        {({ title, detail, amount, fix }) => (
          <Row
            title={title}
            detail={detail}
            aside={amount !== undefined && <MoneyText amount={amount} />}
            onClick={fix}
          />
        )}
      </List>
    </Section>
  );
}
