import { Link } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { isDay, refusal, type Refusal } from "../../src/api";
import { leftOpen } from "../../src/subjects/checklist/api";
import { OpenItems } from "../close/open-items";
import { useChecklist } from "../close/use-checklist";
import { todayIn } from "../kit/days";
import { TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { go } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";

interface GoingAhead {
  /** To spread into the `lock` or `close` command. */
  readonly fields: { readonly reason: string; readonly open?: readonly string[] };
  readonly objections: readonly Refusal[];
  /** What is still open, and the field for the reason. */
  readonly view: ReactElement;
}

/** The rules take a lock or a close without a reason. The pane wants one while the checklist has items open. */
export function useGoingAhead(through: string): GoingAhead {
  const { close } = useSession();
  const books = useBooks();
  const isClosed = isDay(through) && through <= (books.periods.closedThrough ?? "");
  const hasChecklist = isDay(through) && !isClosed;
  const checklist = useChecklist(hasChecklist ? through : todayIn(books));
  const open = useMemo(() => (hasChecklist ? leftOpen(checklist) : []), [hasChecklist, checklist]);
  const { values, bind } = useFields({ reason: "" });
  const needsReason = open.length > 0;
  const message = "Some of the checklist is still open. Give a reason to go ahead, or finish it first.";
  function showChecklist(): void {
    close.choose(checklist.through);
    go("checklist");
  }
  const link = <Link onClick={showChecklist}>Go to the checklist of {checklist.name}</Link>;
  return {
    fields: { reason: values.reason.trim(), open: needsReason ? open : undefined },
    objections: needsReason && values.reason.trim() === "" ? [refusal("no-reason", message, "reason")] : [],
    view: (
      <>
        {hasChecklist && <OpenItems open={open} action={link} />}
        <TextField
          label={needsReason ? "Reason to go ahead" : "Note"}
          hint={needsReason ? "It is recorded in the Journal, with what is open." : undefined}
          placeholder={needsReason ? undefined : "Optional"}
          {...bind("reason")}
        />
      </>
    ),
  };
}
