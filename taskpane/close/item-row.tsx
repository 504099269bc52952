import { Button } from "@fluentui/react-components";
import { Circle20Regular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import type { Item } from "../../src/api";
import { STATUS_WORDS, type Checklist } from "../../src/subjects/checklist/api";
import { verifyBooks } from "../home/verify-books";
import { ActionButton } from "../kit/action";
import { shortDay, today, whenAndWho } from "../kit/days";
import { INTENT_ICONS } from "../kit/layout";
import { Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useSession } from "../kit/session";
import { TickButton } from "./tick-button";

export interface ItemProps {
  readonly checklist: Checklist;
  readonly item: Item;
}

const ICONS: Record<Item["status"], ReactElement> = {
  done: INTENT_ICONS.success,
  open: <Circle20Regular className="warning" />,
  lapsed: INTENT_ICONS.error,
  unrecorded: INTENT_ICONS.info,
};

function Assignment({ item: { owner, due, status } }: Pick<ItemProps, "item">): ReactElement | undefined {
  if (status === "done" || (!owner && !due)) return undefined;
  const isLate = due !== undefined && due < today();
  const words = [owner, due && `${isLate ? "Was due" : "Due"} ${shortDay(due)}`].filter(Boolean).join(" · ");
  return <span className={isLate ? "error" : undefined}>{words}</span>;
}

/** An open item has its buttons. One that is done is itself the way to its screen. */
export function ItemRow({ checklist, item }: ItemProps): ReactElement {
  const session = useSession();
  const { key, title, status, amount, stamp, remedy, about } = item;
  const follow =
    remedy &&
    ((): void => ("command" in remedy ? go("checklist", { id: key }) : go(remedy.screen, remedy.target)));
  const isDone = status === "done";
  const heading = (
    <span className="item-heading">
      <span>
        <span className="unseen">{STATUS_WORDS[status]}: </span>
        {title}
      </span>
      {amount !== undefined && <MoneyText amount={amount} />}
    </span>
  );
  const detail = (
    <span className="stack tight">
      {item.detail && <span>{item.detail}</span>}
      <Assignment item={item} />
      {stamp && <span>{whenAndWho(stamp)}</span>}
      {!isDone && remedy && (
        <span className="buttons item-buttons">
          {about?.kind === "task" && <TickButton task={about.task} through={checklist.through} />}
          <Button size="small" onClick={follow}>
            {remedy.label}
          </Button>
        </span>
      )}
    </span>
  );
  const verify = about?.kind === "journal" && (
    <ActionButton size="small" appearance="subtle" action={() => verifyBooks(session)}>
      Verify
    </ActionButton>
  );
  return (
    <Row
      icon={ICONS[status]}
      title={heading}
      detail={detail}
      onClick={isDone ? follow : undefined}
      action={verify}
    />
  );
}
