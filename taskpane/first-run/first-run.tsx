import { BookAdd24Regular, LeafTwo24Regular, TableArrowUp24Regular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { useAction } from "../kit/action";
import { Screen } from "../kit/layout";
import { Row } from "../kit/list";
import { announce, announceFailure } from "../kit/messages";
import { go, type Target } from "../kit/navigation";
import { useSession } from "../kit/session";
import { NewBooks } from "./new-books";
import "./first-run.css";

export default function FirstRun({ action }: Target): ReactElement {
  const session = useSession();
  const { run } = useAction();
  if (action === "new") return <NewBooks />;

  async function openSample(): Promise<void> {
    const result = await session.postSample();
    if (result.ok) announce("This is the sample company. Every name and figure in it is made up.");
    else announceFailure(result.refusals[0]?.message);
  }

  return (
    <Screen title="Witness Books">
      <p>Keep double-entry books in this workbook, in a Journal that anyone who holds the file can check.</p>
      <ul className="ways-in stack" aria-label="Ways to begin">
        <Row
          icon={<BookAdd24Regular />}
          title={<strong>Start new books</strong>}
          detail="From a starter chart of accounts, for a sole proprietor, partnership or corporation."
          onClick={() => go("home", { action: "new" })}
        />
        <Row
          icon={<TableArrowUp24Regular />}
          title={<strong>Turn a table into books</strong>}
          detail="From a journal that you keep on a sheet, or have exported from another program."
          onClick={() => go("import")}
        />
        <Row
          icon={<LeafTwo24Regular />}
          title={<strong>Open the sample company</strong>}
          detail="A year of a fictional two-member LLC. It goes into this workbook, so use a blank one."
          onClick={() => run(openSample)}
        />
      </ul>
      <p className="quiet">Your own sheets are never changed, and your books never leave the workbook.</p>
    </Screen>
  );
}
