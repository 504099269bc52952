import { Copy20Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { ActionButton } from "./action";
import { announce, announceFailure } from "./messages";

interface CopyButtonProps {
  /** A function, for text that is too long to make before it is wanted. */
  readonly text: string | (() => string);
  readonly what: string;
  readonly children?: string;
}

const selectAll = (field: HTMLTextAreaElement | null): void => {
  field?.focus();
  field?.select();
};

/** Where Excel keeps the clipboard from add-ins, it shows the text, selected, for the user to copy. */
export function CopyButton({ text, what, children = "Copy" }: CopyButtonProps): ReactElement {
  const [refused, setRefused] = useState<string>();
  async function copy(): Promise<void> {
    const whole = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(whole);
      announce(`Copied the ${what}.`);
    } catch {
      setRefused(whole);
      announceFailure(
        `Excel didn't allow copying. The ${what} is selected: press Ctrl+C, or Command+C on a Mac.`,
      );
    }
  }
  return (
    <>
      <ActionButton icon={<Copy20Regular />} action={copy}>
        {children}
      </ActionButton>
      {refused !== undefined && (
        <textarea
          ref={selectAll}
          readOnly
          wrap="off"
          aria-label={`The ${what} to copy`}
          style={{ width: "100%" }}
          value={refused}
          onBlur={() => setRefused(undefined)}
        />
      )}
    </>
  );
}
