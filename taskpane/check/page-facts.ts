// What only the pane's own page can tell of this Excel.
import { ownAddIns, type CheckResult, type Session } from "../../src/api";

function webView(): CheckResult {
  const isRecent = String([].toSorted).includes("[native code]");
  const age = isRecent ? "" : " It is an older one, for which the add-in supplies what it lacks.";
  return { assumption: "Web view", outcome: "noted", seen: navigator.userAgent + age };
}

function earlyCalls(): CheckResult {
  const count = globalThis.heldCalls?.size ?? 0;
  return {
    assumption: "The functions and buttons are made known to Excel before the rest of the add-in has loaded.",
    outcome: count > 0 ? "passed" : "failed",
    seen: count > 0 ? `${count} were.` : "None was, so WB. cells may show an error on opening.",
  };
}

async function startingPart(session: Session): Promise<CheckResult> {
  const addIns = await ownAddIns(session);
  const hasPart = addIns?.extensions.some(({ xml }) => xml.includes("backgroundApp"));
  return {
    assumption: "Starting with a new workbook",
    outcome: "noted",
    seen: hasPart
      ? "The workbook's file has the part that starts the add-in, and a roll-forward carries it over."
      : "Excel gave no file with the part that starts the add-in. After a roll-forward, open the pane once yourself.",
  };
}

export async function pageFacts(session: Session): Promise<CheckResult[]> {
  return [webView(), earlyCalls(), await startingPart(session)];
}
