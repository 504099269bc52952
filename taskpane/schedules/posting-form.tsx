import type { ReactElement, ReactNode } from "react";
import type { Command } from "../../src/api";
import { CommandForm } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import type { Kept } from "../kit/unsaved-note";
import { WillPost } from "./will-post";

interface PostingFormProps {
  readonly title: string;
  readonly command: Command;
  readonly submit: string;
  readonly cancel?: string;
  readonly done?: string;
  readonly kept?: Kept;
  /** What to say when the command is in order and posts no entry. */
  readonly nothing?: string;
  readonly children: ReactNode;
}

/** A screen for one command, which shows its entries first and goes back afterwards. */
export function PostingForm({ title, command, nothing, children, ...form }: PostingFormProps): ReactElement {
  return (
    <Screen title={title}>
      <CommandForm {...form} commands={[command]} onPosted={goBack} onCancel={goBack}>
        {children}
        <WillPost commands={[command]} nothing={nothing} />
      </CommandForm>
    </Screen>
  );
}
