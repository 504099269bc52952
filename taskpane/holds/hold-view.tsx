import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Hold } from "../../src/subjects/holds/api";
import { shortDay } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { Buttons, Facts, Screen } from "../kit/layout";
import { go } from "../kit/navigation";

export function statusOf({ released, postedAs }: Hold): string {
  if (!released) return "Open";
  return `${postedAs ? `Posted as entry ${postedAs}` : "Released"} on ${shortDay(released)}`;
}

export function HoldView({ hold }: { readonly hold: Hold }): ReactElement {
  const { id, date, memo, lines, released, postedAs } = hold;
  return (
    <Screen title={`Hold ${id}`}>
      <Facts
        facts={[
          ["Memo", memo],
          ["Placed", shortDay(date)],
          ["Status", statusOf(hold)],
        ]}
      />
      <EntryLines lines={lines} />
      <Buttons>
        {!released && (
          <>
            <Button appearance="primary" onClick={() => go("holds", { id, action: "post" })}>
              Post it
            </Button>
            <Button onClick={() => go("holds", { id, action: "release" })}>Release it</Button>
          </>
        )}
        {postedAs && (
          <Button onClick={() => go("journal", { entry: postedAs })}>Show entry {postedAs}</Button>
        )}
      </Buttons>
    </Screen>
  );
}
