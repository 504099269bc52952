import { Button, Spinner, type ButtonProps } from "@fluentui/react-components";
import { useRef, type ReactElement } from "react";
import { bytesOf } from "../../src/api";
import { useAction } from "./action";

export interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface ChooserProps extends Pick<ButtonProps, "appearance" | "size"> {
  /** Extensions, such as ".xlsx,.csv". */
  readonly accept?: string;
  readonly children: string;
}

interface FilesButtonProps extends ChooserProps {
  readonly multiple?: boolean;
  readonly onFiles: (files: readonly ChosenFile[]) => unknown;
}

interface FileButtonProps extends ChooserProps {
  readonly onFile: (file: ChosenFile) => unknown;
}

async function read(file: File): Promise<ChosenFile> {
  return { name: file.name, bytes: await bytesOf(file) };
}

/** Asks for files and reads them. A failure, of reading or of `onFiles`, is shown at the foot of the pane. */
export function FilesButton({
  accept,
  multiple = true,
  onFiles,
  children,
  ...button
}: FilesButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const { isBusy, run } = useAction();
  return (
    <>
      <Button
        {...button}
        icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : undefined}
        disabledFocusable={isBusy}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        aria-label={children}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would raise no event.
          target.value = "";
          if (files.length > 0) run(async () => onFiles(await Promise.all(files.map(read))));
        }}
      />
    </>
  );
}

/** The same for one file. */
export function FileButton({ onFile, ...button }: FileButtonProps): ReactElement {
  return <FilesButton {...button} multiple={false} onFiles={([file]) => file && onFile(file)} />;
}
