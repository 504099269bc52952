import type { Account } from "../../books/chart/model";
import type { Remedy } from "../checklist-item";
import type { Signer, Task, Topic } from "./rules/model";

/** What one of the checklist's own items is about, which decides the form that its screen shows. */
export type About =
  | { readonly kind: "journal" }
  | { readonly kind: Topic; readonly account: Account }
  | { readonly kind: "task"; readonly task: Task }
  | { readonly kind: "signOff"; readonly role: Signer };

declare module "../checklist-item" {
  interface Item {
    readonly about?: About;
  }
}

/** For an item that is resolved on the checklist's own screen. */
export function onTheChecklist(key: string, label: string): Remedy {
  return { label, screen: "checklist", target: { id: key } };
}
