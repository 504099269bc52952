import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Buttons } from "../kit/layout";
import { useBooks } from "../kit/session";
import { settleAccount, type PartProps } from "./job";

/** Sends an account that the source seems to have renamed to the one that the books know. */
export function Renames({ plan }: PartProps): ReactElement | undefined {
  const { chart } = useBooks();
  if (plan.renames.length === 0) return undefined;
  return (
    <Buttons>
      {plan.renames.map(({ source, code }) => (
        <Button key={`${source} ${code}`} onClick={() => settleAccount(source, { code })}>
          Post {source} to {chart.get(code)?.name}
        </Button>
      ))}
    </Buttons>
  );
}
