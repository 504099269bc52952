import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { hasStarted } from "../../src/api";
import { isForBankFiles } from "../../src/tasks/api";
import { openInBankFiles } from "../bank/handed-over";
import { Buttons } from "../kit/layout";
import { useBooks } from "../kit/session";
import { currentJob, type PartProps } from "./job";

/** The way on for a file whose table turns out to be a bank's. */
export function ToBankFiles({ job: { origin, source }, plan }: PartProps): ReactElement | undefined {
  const books = useBooks();
  if (!("file" in origin) || !isForBankFiles(source, plan)) return undefined;
  if (!hasStarted(books)) return <p>Start your books on Home, and then choose this file under Bank files.</p>;
  const open = (): void => {
    currentJob.set(undefined);
    openInBankFiles(origin.chosen);
  };
  return (
    <Buttons>
      <Button appearance="primary" onClick={open}>
        Open in Bank files
      </Button>
    </Buttons>
  );
}
