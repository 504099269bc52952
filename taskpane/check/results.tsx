import type { ReactElement } from "react";
import { countOf, type CheckResult } from "../../src/api";
import { INTENT_ICONS, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";

const OUTCOMES = [
  { outcome: "failed", heading: "Failed", intent: "error" },
  { outcome: "noted", heading: "About this Excel", intent: "info" },
  { outcome: "notTestable", heading: "To try by hand", intent: "info" },
  { outcome: "passed", heading: "Passed", intent: "success" },
  { outcome: "skipped", heading: "Not tried", intent: "warning" },
] as const;

const having = (results: readonly CheckResult[], wanted: CheckResult["outcome"]): CheckResult[] =>
  results.filter(({ outcome }) => outcome === wanted);

function groupsOf(results: readonly CheckResult[]) {
  return OUTCOMES.map((group) => ({ ...group, items: having(results, group.outcome) })).filter(
    ({ items }) => items.length > 0,
  );
}

/** The results as plain text, to send to whoever looks after the add-in. */
export function reportOf(results: readonly CheckResult[]): string {
  const groups = groupsOf(results).map(({ heading, items }) =>
    [heading, ...items.map(({ assumption, seen }) => `- ${assumption}\n  ${seen}`)].join("\n"),
  );
  return ["Witness Books: Check this Excel", ...groups].join("\n\n");
}

function Headline({ results }: { readonly results: readonly CheckResult[] }): ReactElement {
  const [failed, skipped] = [having(results, "failed").length, having(results, "skipped").length];
  if (failed > 0) {
    return (
      <Note intent="error" title={`${countOf(failed, "check")} failed`}>
        This Excel doesn't behave as Witness Books expects. Copy the results and report them before you keep
        real books in it.
      </Note>
    );
  }
  if (skipped > 0) {
    return (
      <Note intent="warning" title={`${countOf(skipped, "check")} couldn't be tried`}>
        They need a scratch sheet, and this workbook is read-only. Run them again in a new, empty workbook.
      </Note>
    );
  }
  return <Note intent="success" title={`All ${having(results, "passed").length} checks passed`} />;
}

export function Results({ results }: { readonly results: readonly CheckResult[] }): ReactElement {
  return (
    <>
      <Headline results={results} />
      {groupsOf(results).map(({ outcome, heading, intent, items }) => (
        <Section key={outcome} title={heading}>
          <List label={heading} items={items}>
            {({ assumption, seen }) => (
              <Row
                icon={INTENT_ICONS[intent]}
                title={assumption}
                detail={outcome !== "passed" && outcome !== "skipped" && seen}
              />
            )}
          </List>
        </Section>
      ))}
    </>
  );
}
