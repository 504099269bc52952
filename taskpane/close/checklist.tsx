import { useEffect, type ReactElement } from "react";
import type { Item } from "../../src/api";
import type { Checklist } from "../../src/subjects/checklist/api";
import type { Target } from "../kit/navigation";
import { useBooks, useSession, useStore } from "../kit/session";
import { DueEntries } from "./due-entries";
import { Explain } from "./explain";
import { Overview } from "./overview";
import { Settings } from "./settings";
import { SignOffView } from "./sign-off";
import { TaskForm } from "./task-form";
import { TaskView } from "./task-view";
import { periodToClose, useChecklist } from "./use-checklist";

function viewOf(checklist: Checklist, item: Item): ReactElement | undefined {
  const { remedy, about } = item;
  if (remedy && "command" in remedy) return <DueEntries item={item} command={remedy.command} />;
  const props = { checklist, item };
  switch (about?.kind) {
    case "side":
    case "movement":
      return <Explain {...props} about={about.kind} account={about.account} />;
    case "task":
      return <TaskView {...props} task={about.task} />;
    case "signOff":
      return <SignOffView checklist={checklist} role={about.role} />;
    default:
      return undefined;
  }
}

export default function CloseChecklist({ action, id }: Target): ReactElement {
  const books = useBooks();
  const { close } = useSession();
  const through = useStore(close.period) ?? periodToClose(books);
  // Once shown, a period stays until another is chosen, even when a lock makes the next one due.
  useEffect(() => close.choose(through), [close, through]);
  const checklist = useChecklist(through);
  if (action === "settings") return <Settings checklist={checklist} />;
  if (action === "task") return <TaskForm checklist={checklist} id={id} />;
  const item = checklist.items.find(({ key }) => key === id);
  return (item && viewOf(checklist, item)) ?? <Overview checklist={checklist} />;
}
