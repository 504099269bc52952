import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { totalDebits } from "../../src/api";
import { isOldOn, limitsInOrder, type Hold } from "../../src/subjects/holds/api";
import { shortDay, today } from "../kit/days";
import { Buttons, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { PlaceHold, PostHold, ReleaseHold } from "./hold-forms";
import { HoldView, statusOf } from "./hold-view";
import { LimitForm } from "./limit-form";
import { LimitRow, LimitView } from "./limit-view";

function HoldRow({ hold }: { readonly hold: Hold }): ReactElement {
  const { id, date, memo, lines, released } = hold;
  return (
    <Row
      title={[id, memo].filter(Boolean).join(" · ")}
      detail={released ? statusOf(hold) : `${shortDay(date)}${isOldOn(hold, today()) ? " · Old" : ""}`}
      aside={<MoneyText amount={totalDebits(lines)} />}
      onClick={() => go("holds", { id })}
    />
  );
}

function Overview(): ReactElement {
  const books = useBooks();
  const holds = [...books.holds.values()];
  const ended = holds.filter(({ released }) => released).reverse();
  return (
    <Screen title="Limits and holds">
      <Section title="Limits">
        <List
          label="Limits"
          items={limitsInOrder(books)}
          empty={
            <p className="quiet">
              None yet. A limit refuses any entry that would take an account past it, as a floor of zero keeps
              each client's money in a trust account from being overdrawn.
            </p>
          }
        >
          {(limit) => <LimitRow limit={limit} />}
        </List>
        <Buttons>
          <Button onClick={() => go("holds", { action: "limit" })}>Set a limit</Button>
          {!books.limits.isEmpty() && (
            <Button onClick={() => go("reports", { id: "limits" })}>Limits report</Button>
          )}
        </Buttons>
      </Section>
      <Section title="Open holds">
        <List
          label="Open holds"
          items={holds.filter(({ released }) => !released)}
          empty={
            <p className="quiet">
              None. A hold is a commitment, such as a purchase order. It is in no balance, but it uses up
              limits and budgets.
            </p>
          }
        >
          {(hold) => <HoldRow hold={hold} />}
        </List>
        <Buttons>
          <Button onClick={() => go("holds", { action: "place" })}>Place a hold</Button>
          {holds.length > 0 && <Button onClick={() => go("reports", { id: "holds" })}>Holds report</Button>}
        </Buttons>
      </Section>
      {ended.length > 0 && (
        <Section title="Ended holds">
          <List label="Ended holds" items={ended}>
            {(hold) => <HoldRow hold={hold} />}
          </List>
        </Section>
      )}
    </Screen>
  );
}

/** With an `account`, its limit, and with an `id`, that hold. `action` is "limit", "place", "post" or "release". */
export default function LimitsAndHolds({ id, account, action }: Target): ReactElement {
  const { holds, limits } = useBooks();
  const [hold, limit] = [holds.get(id ?? ""), limits.get(account ?? "")];
  if (action === "limit") return <LimitForm limit={limit} />;
  if (action === "place") return <PlaceHold />;
  if (limit) return <LimitView limit={limit} />;
  if (!hold) return <Overview />;
  if (action === "post") return <PostHold hold={hold} />;
  return action === "release" ? <ReleaseHold hold={hold} /> : <HoldView hold={hold} />;
}
