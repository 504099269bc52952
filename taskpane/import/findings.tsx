import type { ReactElement } from "react";
import { countOf, shorten } from "../../src/api";
import { describePlace, type Finding, type Severity } from "../../src/interchange/api";
import { isDoubt } from "../../src/tasks/api";
import { useAction } from "../kit/action";
import { INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useSession } from "../kit/session";
import type { Job, PartProps } from "./job";
import { jumpTo, rowText, sheetOf } from "./origin";

const ICONS = { problem: INTENT_ICONS.error, warning: INTENT_ICONS.warning, notice: INTENT_ICONS.info };

interface FindingProps {
  readonly job: Job;
  readonly finding: Finding;
  /** False when what the row holds is shown in another way. */
  readonly isQuoted?: boolean;
}

/** A click selects its row on the sheet. For a file, the row is quoted instead. */
export function FindingRow({ job, finding, isQuoted = true }: FindingProps): ReactElement {
  const { workbook } = useSession();
  const { run } = useAction();
  const { severity, message, place } = finding;
  const row = { icon: ICONS[severity], title: message };
  if (!place) return <Row {...row} />;
  if ("sheetIds" in job.origin && sheetOf(job.source, place.sheet)) {
    return <Row {...row} detail={describePlace(place)} onClick={() => run(() => jumpTo(workbook, place))} />;
  }
  if (!isQuoted) return <Row {...row} detail={describePlace(place)} />;
  const file = job.chart && sheetOf(job.chart, place.sheet) ? job.chart : job.source;
  const detail = [describePlace(place), shorten(rowText(file, place), 160)].filter(Boolean).join(": ");
  return <Row {...row} detail={detail} />;
}

export function Findings({
  job,
  plan,
  severity,
}: PartProps & { severity: Severity }): ReactElement | undefined {
  const findings = plan.findings.filter((finding) => finding.severity === severity && !isDoubt(finding));
  if (findings.length === 0) return undefined;
  const title = countOf(findings.length, severity);
  const list = (
    <List label={`${severity}s`} items={findings}>
      {(finding) => <FindingRow job={job} finding={finding} />}
    </List>
  );
  if (severity !== "notice") return <Section title={title}>{list}</Section>;
  return (
    <details>
      <summary>{title}</summary>
      {list}
    </details>
  );
}
