import type { ReactElement } from "react";
import { countOf } from "../../src/api";
import {
  choiceOf,
  isIn,
  isSameChoice,
  isSure,
  linesIn,
  matchesIn,
  withChoice,
  withoutMatchesOf,
  type Choices,
  type Match,
  type PlannedLine,
} from "../../src/interchange/api";
import { Section } from "../kit/layout";
import { List } from "../kit/list";
import { MatchRow } from "./match-row";

const SECTIONS = [
  {
    label: "Possible matches",
    title: "that you may have already",
    advice: "Tick one only if it is the same money. An unticked line goes to Drafts as new.",
    holds: (match: Match) => !isIn(match, "document") && !isSure(match),
  },
  {
    label: "Matches",
    title: "that you have already",
    advice: "Untick a wrong match, and that line goes to Drafts as new.",
    holds: (match: Match) => !isIn(match, "document") && isSure(match),
  },
  {
    label: "Payments",
    title: "that may pay an invoice or bill",
    advice: "A ticked line is posted as that payment. The others go to Drafts.",
    holds: (match: Match) => isIn(match, "document"),
  },
];

interface MatchesProps {
  readonly proposed: readonly Match[];
  readonly plan: readonly PlannedLine[];
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** Every proposed match, and those made by hand. A row stays where it is when it is ticked. */
export function Matches({ proposed, plan, choices, onChange }: MatchesProps): ReactElement {
  const accepted = new Map(plan.map(({ line, match }) => [line, match]));
  const acceptedAs = (match: Match): Match | undefined => {
    const other = match.lines[0] && accepted.get(match.lines[0]);
    return other && isSameChoice(choiceOf(other), choiceOf(match)) ? other : undefined;
  };
  const shown = [
    ...proposed.filter(
      ({ kind, lines }) => kind !== "known" && !lines.some((line) => choices.skipped?.has(line)),
    ),
    ...matchesIn(plan).filter(({ reason }) => reason === "byHand"),
  ];
  const tick = (match: Match, isTicked: boolean): void =>
    onChange(isTicked ? withChoice(choices, choiceOf(match)) : withoutMatchesOf(choices, match.lines));
  return (
    <>
      {SECTIONS.map(({ label, title, advice, holds }) => {
        const matches = shown.filter(holds);
        if (matches.length === 0) return undefined;
        const count = linesIn(matches).size;
        return (
          <Section key={label} title={`${countOf(count, "line")} ${title}`}>
            <p className="quiet">{advice}</p>
            <List label={label} items={matches}>
              {(match) => (
                <MatchRow
                  match={acceptedAs(match) ?? match}
                  isTicked={acceptedAs(match) !== undefined}
                  onTick={(isTicked) => tick(match, isTicked)}
                />
              )}
            </List>
          </Section>
        );
      })}
    </>
  );
}
