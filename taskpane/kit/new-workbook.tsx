import type { ReactElement, ReactNode } from "react";
import type { Session } from "../../src/api";
import { Download, type OfferedFile } from "./download";
import { Note } from "./layout";
import { messageOf } from "./messages";

/** A workbook that Excel was asked to open. */
export interface Opening {
  readonly file: OfferedFile;
  /** Why Excel didn't, as far as it said. */
  readonly failure?: string;
}

/** It never rejects, since the file can still be downloaded. */
export function openNewWorkbook({ workbook }: Session, file: OfferedFile): Promise<Opening> {
  return workbook.openCopy(file.bytes).then(
    () => ({ file }),
    (error: unknown) => ({ file, failure: messageOf(error) }),
  );
}

interface NewWorkbookProps {
  readonly opening: Opening;
  /** What to do once it is open. */
  readonly children: ReactNode;
}

/** Says how that went. A browser may block the new window unseen, so the file is always offered too. */
export function NewWorkbook({ opening: { file, failure }, children }: NewWorkbookProps): ReactElement {
  return (
    <>
      {failure ? (
        <Note intent="warning" title="Excel didn't open the new workbook">
          {failure} Open the file once you have it. {children}
        </Note>
      ) : (
        <Note intent="success" title="Look for the new workbook in another window">
          {children}
        </Note>
      )}
      <Download appearance={failure ? "primary" : "secondary"} file={() => file}>
        Download it instead
      </Download>
    </>
  );
}
