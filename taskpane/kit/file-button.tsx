import { Button, Spinner, type ButtonProps } from "@fluentui/react-components";
import { useRef, type ReactElement } from "react";
import { bytesOf } from "../../src/api";
import { useAction } from "./action";

export interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface FileButtonProps extends Pick<ButtonProps, "appearance" | "size"> {
  /** Extensions, such as ".xlsx,.csv". */
  readonly accept?: string;
  readonly onFile: (file: ChosenFile) => unknown;
  readonly children: string;
}

/** Asks for a file and reads it. A failure, of reading or of `onFile`, is shown at the foot of the pane. */
export function FileButton({ accept, onFile, children, ...button }: FileButtonProps): ReactElement {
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
        aria-label={children}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Otherwise choosing the same file again would raise no event.
          target.value = "";
          if (file) run(async () => onFile({ name: file.name, bytes: await bytesOf(file) }));
        }}
      />
    </>
  );
}
