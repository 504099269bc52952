import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf } from "../../src/api";
import { whenAndWho } from "../kit/days";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function PastImports(): ReactElement | undefined {
  const { imports, entries } = useBooks();
  if (imports.isEmpty()) return undefined;
  return (
    <Section title="Past imports">
      <List label="Past imports" items={imports.reverse().toArray()}>
        {({ number, name, first, last, isUndone }) => {
          const stamp = first <= last ? entries.get(first - 1)?.stamp : undefined;
          const details = [countOf(last - first + 1, "entry", "entries"), stamp && whenAndWho(stamp)];
          const undo = (): void => go("import", { action: "undo", id: String(number) });
          return (
            <Row
              title={`${number}. ${name}`}
              detail={details.filter(Boolean).join(" · ")}
              aside={isUndone ? <span className="quiet">Undone</span> : undefined}
              action={
                !isUndone && (
                  <Button size="small" aria-label={`Undo import ${number}`} onClick={undo}>
                    Undo…
                  </Button>
                )
              }
            />
          );
        }}
      </List>
    </Section>
  );
}
