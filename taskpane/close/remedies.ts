import type { Item } from "../../src/subjects/checklist-item";
import type { Target } from "../kit/navigation";

/** Where an item is resolved, and what its button says. */
export interface Remedy {
  readonly label: string;
  readonly screen: string;
  readonly target?: Target;
}

export function remedyOf({ key, subject }: Item): Remedy | undefined {
  const here = (label: string): Remedy => ({ label, screen: "checklist", target: { id: key } });
  switch (subject.kind) {
    case "drafts":
      return { label: "Go to Drafts", screen: "drafts" };
    case "due":
      return here("Preview and post…");
    case "reconciliation":
      return { label: "Reconcile…", screen: "reconcile", target: { account: subject.account.code } };
    case "assets":
      return { label: "Open the register", screen: "assets" };
    case "schedules":
      return { label: "Open the schedules", screen: "schedules" };
    case "receivables":
      return { label: "Open invoices", screen: "invoices" };
    case "payables":
      return { label: "Open bills", screen: "bills" };
    case "receipts":
    case "capitalisation":
      return { label: "See the entries", screen: "evidence", target: { id: subject.kind } };
    case "form1099":
      return { label: "Open the 1099s", screen: "1099" };
    case "suspense":
      return { label: "See its lines", screen: "accounts", target: { account: subject.account.code } };
    case "side":
    case "movement":
      return here("Explain…");
    case "task":
      return here("Details…");
    case "signOff":
      return here("Sign…");
    default:
      return undefined;
  }
}
