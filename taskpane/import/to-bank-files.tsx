import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { hasStarted } from "../../src/api";
import { openInBankFiles } from "../bank/handed-over";
import { Buttons } from "../kit/layout";
import { useBooks } from "../kit/session";
import { currentJob, type PartProps } from "./job";

/** The way on for a file whose table turns out to be a bank's. */
export function ToBankFiles({ job: { origin }, plan }: PartProps): ReactElement | undefined {
  const books = useBooks();
  const isBankTable = !plan.commands && plan.sheets.some(({ shape }) => shape === "bank");
  if (!isBankTable || !("file" in origin)) return undefined;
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
