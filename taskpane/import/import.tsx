import type { ReactElement } from "react";
import { Note, Screen } from "../kit/layout";
import type { Target } from "../kit/navigation";
import { useSession, useStore } from "../kit/session";
import { currentJob } from "./job";
import { PastImports } from "./past-imports";
import { UndoImport } from "./undo-import";
import { Review } from "./review";
import { Sources } from "./sources";

/** With the action "undo", the form that reverses the import numbered `id`. */
export default function Import({ action, id }: Target): ReactElement {
  const { status } = useStore(useSession().standing);
  const job = useStore(currentJob);
  if (status !== "verified" && status !== "no-books") {
    return (
      <Screen title="Import">
        <Note intent="error">Nothing can be imported until the books verify. See Home for what to do.</Note>
      </Screen>
    );
  }
  if (action === "undo") return <UndoImport number={Number(id)} />;
  if (job) return <Review job={job} />;
  return (
    <Screen title="Import">
      <p>
        A journal, a cashbook, a chart of accounts or an opening trial balance. The source is never changed.
      </p>
      <Sources />
      <PastImports />
    </Screen>
  );
}
