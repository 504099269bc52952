import { Button, Link } from "@fluentui/react-components";
import { ShieldCheckmark20Filled } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { checkpointText, countOf, type SheetFindings } from "../../src/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { Buttons, INTENT_ICONS, Note } from "../kit/layout";
import { go } from "../kit/navigation";
import { useSession, useStore } from "../kit/session";
import { useFindings } from "../verify/use-findings";
import { showVerdict, verifyBooks } from "./verify-books";

const MOST_SHEETS_NAMED = 3;

function Changed({ changed, whole }: Pick<SheetFindings, "changed" | "whole">): ReactElement {
  const session = useSession();
  const isPackage = useStore(session.openPackage.cover) !== undefined;
  const places = changed
    .slice(0, MOST_SHEETS_NAMED)
    .map(({ name, problems: [{ cell }] }) => (cell ? `“${name}” at ${cell}` : `“${name}”`));
  const more = changed.length > MOST_SHEETS_NAMED ? `, and ${changed.length - MOST_SHEETS_NAMED} more` : "";
  const headline = whole?.verdict.problems.length
    ? whole.summary.headline
    : "The Journal verifies, but another sheet was changed";
  const isJournalAtFault = whole !== undefined && !whole.verdict.tip;
  return (
    <Note intent="error" title={headline}>
      <div className="stack tight">
        <span>
          Don't rely on {places.join(", ")}
          {more}.{" "}
          {!isJournalAtFault &&
            (isPackage ? "Ask for the package again." : "You can still post, and balances are still right.")}
        </span>
        <Buttons>
          <Button size="small" onClick={() => go("reports")}>
            Show the sheets
          </Button>
          <ActionButton size="small" action={() => verifyBooks(session)}>
            Check again
          </ActionButton>
        </Buttons>
      </div>
    </Note>
  );
}

/** A posting fails sheets that nobody touched, so this names the posting, and no cell. */
function Outrun({ sheets }: { readonly sheets: number }): ReactElement {
  const session = useSession();
  return (
    <Note intent="error" title="This package no longer verifies">
      <div className="stack tight">
        <span>
          Something was recorded in it after it was made, which changed the figures of{" "}
          {countOf(sheets, "sheet")}. Record that in your books instead, and make the package again.
        </span>
        <Buttons>
          <ActionButton size="small" action={() => verifyBooks(session)}>
            See the findings
          </ActionButton>
        </Buttons>
      </div>
    </Note>
  );
}

/** What is said in place of the verdict's headline while only the Journal can be vouched for. */
function journalOnly({ depth, isChecking, skipped }: SheetFindings): string {
  if (isChecking) return "Checking the other sheets…";
  if (depth !== "cells") return "The other sheets aren't checked. Choose Verify.";
  if (!skipped?.length) return "How the other sheets look isn't checked.";
  return `${countOf(skipped.length, "long sheet isn't", "long sheets aren't")} checked, nor how any sheet looks. Choose Verify.`;
}

function Disclosure({ sentence }: { readonly sentence: string }): ReactElement {
  return (
    <p className="quiet">
      {sentence}{" "}
      <Link inline onClick={showVerdict}>
        See the findings
      </Link>
    </p>
  );
}

/** Whether the workbook verifies, in words that claim no more than was checked. */
export function Status(): ReactElement | undefined {
  const session = useSession();
  const standing = useStore(session.standing);
  const findings = useFindings();
  if (standing.status !== "verified") return undefined;
  if (findings.changed.length > 0) {
    const outrun = findings.changed.filter(({ isOutrun }) => isOutrun);
    const touched = findings.changed.filter(({ isOutrun }) => !isOutrun);
    return (
      <>
        {touched.length > 0 && <Changed changed={touched} whole={findings.whole} />}
        {outrun.length > 0 && <Outrun sheets={outrun.length} />}
      </>
    );
  }

  const { books, checkpoint } = standing;
  const text = checkpointText(checkpoint);
  const { depth, isChecking, whole } = findings;
  const summary = depth === "file" ? whole?.summary : undefined;
  const tone = summary && !isChecking ? summary.tone : "partial";
  const icon = { good: <ShieldCheckmark20Filled className="success" />, partial: INTENT_ICONS.info };
  return (
    <>
      <details className={`verified is-${tone}`}>
        <summary>
          {tone === "good" || tone === "partial" ? icon[tone] : INTENT_ICONS.warning}
          <span className="row-text">
            <strong>{tone === "partial" ? "Journal verified" : summary?.headline}</strong>
            <span className="quiet">
              {tone === "partial"
                ? journalOnly(findings)
                : `${countOf(books.entries.size, "entry", "entries")} · ${text.slice(0, -56)}…`}
            </span>
          </span>
        </summary>
        <div className="stack">
          <p>
            Every Journal row is as it was posted, and passes the rules again. Send this checkpoint with your
            statements: it pins all {countOf(checkpoint.rows, "row")}.
          </p>
          <code>{text}</code>
          <Buttons>
            <CopyButton text={text} what="checkpoint" />
            <ActionButton action={() => verifyBooks(session)}>Check again</ActionButton>
          </Buttons>
        </div>
      </details>
      {summary && whole?.disclosure && <Disclosure sentence={whole.disclosure} />}
    </>
  );
}
