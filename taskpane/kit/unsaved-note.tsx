import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { FormValues } from "./form-values";
import { Note } from "./layout";

export type Kept = readonly Pick<FormValues<unknown>, "isChanged" | "forget">[];

export function forgetAll(kept: Kept): void {
  for (const { forget } of kept) forget();
}

/** Changes from an earlier visit could pass for what the books hold. */
export function UnsavedNote({ kept }: { readonly kept: Kept }): ReactElement | undefined {
  const isChanged = kept.some((fields) => fields.isChanged);
  const [isFromEarlier, setFromEarlier] = useState(isChanged);
  if (isFromEarlier && !isChanged) setFromEarlier(false);
  if (!isFromEarlier) return undefined;
  const discard = (
    <Button size="small" onClick={() => forgetAll(kept)}>
      Discard
    </Button>
  );
  return <Note action={discard}>What you entered here earlier isn't recorded yet.</Note>;
}
