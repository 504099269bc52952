import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { labelOf, shorten } from "../../src/api";
import type { BankLine, Category, PlannedLine, Recognition } from "../../src/interchange/api";
import { shortDay } from "../kit/days";
import { Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { TickRow } from "./tick-row";

export const titleOfLine = ({ description }: BankLine): string =>
  shorten(description, 80) || "No description";

function whereOf({ kind, counterpart: { where, date, memo } }: Recognition): string {
  const details = `${shortDay(date)}${memo && `, “${shorten(memo, 50)}”`}`;
  if (where.in === "transfer") return `a transfer with ${labelOf(where.account)}, on Drafts (${details})`;
  const place = where.in === "journal" ? `entry ${where.entry.number}` : `Drafts row ${where.row + 1}`;
  return `${place}${kind === "repeat" ? ", from an earlier file" : ""} (${details})`;
}

interface MatchRowProps {
  readonly line: BankLine;
  readonly recognition: Recognition;
  readonly isAccepted: boolean;
  readonly onAccept: (isAccepted: boolean) => void;
}

export function MatchRow({ line, recognition, isAccepted, onAccept }: MatchRowProps): ReactElement {
  return (
    <TickRow
      title={titleOfLine(line)}
      detail={`${shortDay(line.date)} · ${isAccepted ? "Matches" : "Doesn't match"} ${whereOf(recognition)}`}
      amount={line.amount}
      isTicked={isAccepted}
      onTick={onAccept}
    />
  );
}

function categoryInWords(category: Category | undefined): string {
  if (!category) return "No account yet";
  const why =
    "rule" in category ? `by the rule “${category.rule.contains}”` : `like entry ${category.like.number}`;
  const booking = `${labelOf(category.account)}, ${why}`;
  return [booking, category.party, category.method].filter(Boolean).join(" · ");
}

export function LineRow({
  planned,
  onRule,
}: {
  readonly planned: PlannedLine;
  readonly onRule?: () => void;
}): ReactElement {
  const { line, recognition, category } = planned;
  return (
    <Row
      title={titleOfLine(line)}
      detail={`${shortDay(line.date)} · ${recognition ? `Matches ${whereOf(recognition)}` : categoryInWords(category)}`}
      aside={<MoneyText amount={line.amount} />}
      asideDetail={
        onRule && (
          <Button size="small" aria-label={`Add a rule for ${titleOfLine(line)}`} onClick={onRule}>
            Rule
          </Button>
        )
      }
    />
  );
}
