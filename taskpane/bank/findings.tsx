import type { ReactElement } from "react";
import { countOf } from "../../src/api";
import { describePlace, type Finding, type Severity } from "../../src/interchange/api";
import { Note } from "../kit/layout";

const MOST_SHOWN = 5;
const INTENTS = { problem: "error", warning: "warning", notice: "info" } as const;
const ORDER: readonly Severity[] = ["problem", "warning", "notice"];

/** One note for each severity, the gravest first. */
export function Findings({ findings }: { readonly findings: readonly Finding[] }): ReactElement[] {
  return ORDER.flatMap((severity) => {
    const own = findings.filter((finding) => finding.severity === severity);
    if (own.length === 0) return [];
    const lines = own.map(({ place, message }, index) => (
      <p key={index}>{place ? `${describePlace(place)}: ${message}` : message}</p>
    ));
    return (
      <Note key={severity} intent={INTENTS[severity]}>
        <div className="stack">
          {lines.slice(0, MOST_SHOWN)}
          {lines.length > MOST_SHOWN && (
            <details>
              <summary>{countOf(lines.length - MOST_SHOWN, "other")}</summary>
              <div className="stack">{lines.slice(MOST_SHOWN)}</div>
            </details>
          )}
        </div>
      </Note>
    );
  });
}
