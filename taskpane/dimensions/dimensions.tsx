import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { activeValuesOf, findDimension, shorten } from "../../src/api";
import { Buttons, Empty, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { AddDimension, ChangeDimension } from "./dimension-forms";
import { DimensionView } from "./dimension-view";
import { Retag } from "./retag";

function DimensionList(): ReactElement {
  const { dimensions } = useBooks();
  const add = (
    <Button
      appearance={dimensions.isEmpty() ? "primary" : undefined}
      onClick={() => go("dimensions", { action: "add" })}
    >
      Add a dimension
    </Button>
  );
  if (dimensions.isEmpty()) {
    return (
      <Screen title="Dimensions">
        <Empty title="No dimensions yet" action={add}>
          A dimension divides the books your own way: by location, class, department, fund or client. Tag
          lines with its values, and run any statement for one of them.
        </Empty>
      </Screen>
    );
  }
  return (
    <Screen title="Dimensions">
      <Buttons>
        {add}
        <Button onClick={() => go("dimensions", { action: "retag" })}>Retag lines</Button>
      </Buttons>
      <List label="Dimensions" items={[...dimensions.values()]}>
        {(dimension) => (
          <Row
            title={dimension.name}
            detail={dimension.active ? shorten(activeValuesOf(dimension).join(", "), 80) : "Retired"}
            onClick={() => go("dimensions", { id: dimension.name })}
          />
        )}
      </List>
    </Screen>
  );
}

/**
 * With an `id`, that dimension. `action` is "add", "change" or "retag". A retag starts on an `entry`, or on the
 * lines of an `account` that lack the dimension.
 */
export default function Dimensions({ id = "", action, account, entry }: Target): ReactElement {
  const dimension = findDimension(useBooks(), id);
  if (action === "add") return <AddDimension dimension={dimension} />;
  if (action === "retag") return <Retag dimension={dimension} account={account} entry={entry} />;
  if (!dimension) return <DimensionList />;
  return action === "change" ? (
    <ChangeDimension dimension={dimension} />
  ) : (
    <DimensionView dimension={dimension} />
  );
}
