import { Button, type ButtonProps } from "@fluentui/react-components";
import { useState, type ReactElement, type ReactNode } from "react";
import { openInBrowser } from "../../src/api";
import { fileAsText, type NamedFile } from "../../src/interchange/api";
import { ActionButton } from "./action";
import { CopyButton } from "./copy-button";
import { Buttons, Note } from "./layout";
import { announce } from "./messages";
import { useSession } from "./session";

/** Long enough for any browser to have started saving. */
const KEPT_MS = 60_000;

export interface OfferedFile extends NamedFile {
  /** It holds taxpayer numbers, so it never goes on the clipboard, from where it could be pasted into the books. */
  readonly isConfidential?: boolean;
}

export function textFile(name: string, text: string): OfferedFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

function offer({ name, bytes }: NamedFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(bytes)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

const bringIntoView = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: "nearest" });

function AsWorkbook({ file }: { readonly file: OfferedFile }): ReactElement {
  const { workbook } = useSession();
  async function open(): Promise<void> {
    await workbook.openCopy(file.bytes);
    announce("Look for it in a new window of Excel, and save it from there.");
  }
  return (
    <>
      <p>If it isn't there, open it apart from the books, and save it with File &gt; Save As.</p>
      <Buttons>
        <ActionButton action={open}>Open as a new workbook</ActionButton>
      </Buttons>
    </>
  );
}

function ThroughBrowser({ file }: { readonly file: OfferedFile }): ReactElement {
  return (
    <>
      <p>
        If it isn't there, your browser can save it. Copy the file, open the saving page, and paste it there.
      </p>
      <Buttons>
        <CopyButton text={() => fileAsText(file)} what="file">
          Copy the file
        </CopyButton>
        <Button onClick={() => openInBrowser(new URL("save.html", document.baseURI).href)}>
          Open the saving page
        </Button>
      </Buttons>
    </>
  );
}

interface DownloadProps extends Pick<ButtonProps, "appearance"> {
  readonly file: () => OfferedFile | Promise<OfferedFile>;
  /** More buttons for the same row. */
  readonly beside?: ReactNode;
  readonly children: ReactNode;
}

/**
 * The only way that the pane hands over a file. Excel for Mac may drop a download and tell nobody, so a second way
 * always follows, and nothing may take the file to have arrived. Change its `key` when the file would change.
 */
export function Download({ file, beside, appearance, children }: DownloadProps): ReactElement {
  const [offered, setOffered] = useState<OfferedFile>();
  async function download(): Promise<void> {
    const made = await file();
    setOffered(made);
    offer(made);
  }
  return (
    <>
      <Buttons>
        <ActionButton appearance={appearance} action={download}>
          {children}
        </ActionButton>
        {beside}
      </Buttons>
      {offered && (
        <div role="status" ref={bringIntoView}>
          <Note title={`Look for “${offered.name}” in your downloads`}>
            <div className="stack tight">
              <p>Excel doesn't say whether it saved a file, and on a Mac it may not have.</p>
              {offered.isConfidential ? <AsWorkbook file={offered} /> : <ThroughBrowser file={offered} />}
            </div>
          </Note>
        </div>
      )}
    </>
  );
}
