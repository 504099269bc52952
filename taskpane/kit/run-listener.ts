import type { RunListener } from "../../src/api";
import { confirm } from "./confirm";
import { announce } from "./messages";

function mayLeaveComments(strays: string): Promise<boolean> {
  return confirm({
    title: "Leave comments on other lines?",
    body: `Lines of this report will move, and Excel's own comments and pop-up notes stay in their cells: ${strays}. None is deleted, and the pane will list them for you to move. A note typed in a cell beside the report follows its line.`,
    yes: "Run it anyway",
  });
}

/** Asks and tells for one or more runs of a report. Whatever became of notes is said as one message, at the end. */
export function runListener(): RunListener & { readonly finish: (outcome?: string) => void } {
  const remarks: string[] = [];
  return {
    mayLeaveComments,
    tell: (remark) => remarks.push(remark),
    finish(outcome) {
      const text = [outcome, ...remarks].filter(Boolean).join(" ");
      if (text) announce(text);
    },
  };
}
