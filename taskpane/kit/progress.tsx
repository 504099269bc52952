import { ProgressBar } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Progress } from "../../src/api";

export function ProgressNote({ progress }: { readonly progress?: Progress }): ReactElement | undefined {
  if (!progress || (progress.total > 0 && progress.done >= progress.total)) return undefined;
  const { label, done, total } = progress;
  return (
    <div className="stack tight">
      <span className="quiet">{label}…</span>
      <ProgressBar aria-label={label} thickness="large" value={total > 0 ? done / total : undefined} />
    </div>
  );
}
