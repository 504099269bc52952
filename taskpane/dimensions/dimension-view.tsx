import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { isRetired, type Dimension } from "../../src/api";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { usualPeriod } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { ChangeValue } from "./dimension-forms";
import { Requirements } from "./requirements";
import { Untagged } from "./untagged";

interface DimensionProps {
  readonly dimension: Dimension;
}

function Values({ dimension }: DimensionProps): ReactElement {
  const [changing, setChanging] = useState<string>();
  const add = (
    <Button size="small" onClick={() => go("dimensions", { id: dimension.name, action: "add" })}>
      Add values
    </Button>
  );
  return (
    <Section title="Values" action={add}>
      {changing !== undefined && (
        <ChangeValue
          key={changing}
          dimension={dimension}
          value={changing}
          onClose={() => setChanging(undefined)}
        />
      )}
      <List label="Values" items={dimension.values} empty={<p className="quiet">It has none yet.</p>}>
        {(value) => (
          <Row
            title={value}
            detail={dimension.active && isRetired(dimension, value) && "Retired"}
            action={
              <Button size="small" aria-label={`Change ${value}`} onClick={() => setChanging(value)}>
                Change
              </Button>
            }
          />
        )}
      </List>
    </Section>
  );
}

export function DimensionView({ dimension }: DimensionProps): ReactElement {
  const books = useBooks();
  const { name, active } = dimension;
  return (
    <Screen title={name}>
      {!active && <Note>It is retired, so new lines don't take it. Posted lines keep their tags.</Note>}
      <Buttons>
        <RenderButton request={{ name: "profit-and-loss-by", of: name, ...usualPeriod(books) }}>
          Run profit and loss
        </RenderButton>
        <Button onClick={() => go("dimensions", { id: name, action: "retag" })}>Retag lines</Button>
        <Button onClick={() => go("dimensions", { id: name, action: "change" })}>Rename or retire</Button>
      </Buttons>
      <Values dimension={dimension} />
      {active && <Untagged dimension={dimension} />}
      {active && <Requirements dimension={dimension} />}
    </Screen>
  );
}
