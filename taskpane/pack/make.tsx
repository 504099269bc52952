import { useState, type ReactElement } from "react";
import { countOf, monthOf, type Books, type Day, type Progress } from "../../src/api";
import { drawPack } from "../../src/session/pack/api";
import { makePackFile, type PackFile } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { Download } from "../kit/download";
import { Buttons, Note } from "../kit/layout";
import { announce } from "../kit/messages";
import { ProgressNote } from "../kit/progress";
import { runListener } from "../kit/run-listener";
import { useBooks, useSession, useStore } from "../kit/session";

interface Made {
  readonly books: Books;
  readonly notices: readonly string[];
  readonly file?: PackFile;
}

function FileOffer({ file }: { readonly file: PackFile }): ReactElement {
  const { workbook } = useSession();
  async function open(): Promise<void> {
    await workbook.openCopy(file.bytes);
    announce("Look for the pack in a new window of Excel. Save it or print it from there.");
  }
  return (
    <>
      <Note intent="success" title={`Ready: ${countOf(file.sheets, "sheet")}`}>
        It holds no Journal, and needs no add-in.
      </Note>
      <Download file={() => file} beside={<ActionButton action={open}>Open it</ActionButton>}>
        Download the pack
      </Download>
    </>
  );
}

/** Give it a `key` that changes with the month and the pack. */
export function MakePack({ to, name }: { readonly to: Day; readonly name: string }): ReactElement {
  const session = useSession();
  const books = useBooks();
  const { isReadOnly } = useStore(session.modes);
  const [progress, setProgress] = useState<Progress>();
  const [made, setMade] = useState<Made>();

  async function draw(): Promise<void> {
    setMade(undefined);
    const listener = runListener();
    const drawing = drawPack(session, monthOf(to), name, { ...listener, onProgress: setProgress });
    const { sheets, notices } = await drawing.finally(() => setProgress(undefined));
    listener.finish(`The pack is on ${countOf(sheets, "sheet")}.`);
    setMade({ books, notices });
  }

  async function makeFile(): Promise<void> {
    const file = await session.runWithProgress(makePackFile(session.journal().tip, monthOf(to), name));
    setMade({ ...file, file });
  }

  const current = made?.books === books ? made : undefined;
  return (
    <>
      <Buttons>
        {!isReadOnly && (
          <ActionButton appearance="primary" action={draw}>
            Run the pack
          </ActionButton>
        )}
        <ActionButton appearance={isReadOnly ? "primary" : undefined} action={makeFile}>
          Make a file to send
        </ActionButton>
      </Buttons>
      <ProgressNote progress={progress} />
      {current?.file && <FileOffer file={current.file} />}
      {current && current.notices.length > 0 && (
        <Note intent="warning" title="Before you send it">
          <div className="stack tight">
            {current.notices.map((notice, index) => (
              <p key={index}>{notice}</p>
            ))}
          </div>
        </Note>
      )}
    </>
  );
}
