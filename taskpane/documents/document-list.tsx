import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { compareDays, laterOf, moneyOf, roleAccount, ROLES, sum, type Books } from "../../src/api";
import {
  agingDifferences,
  agingOf,
  documentsOf,
  kindIn,
  KINDS,
  openAmount,
  partyNameOf,
  statusOf,
  type ControlRole,
  type Document,
} from "../../src/subjects/documents/api";
import { accountLabel } from "../kit/account-field";
import { shortDay, today, todayIn } from "../kit/days";
import { ChoiceField, TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Empty, Facts, Note, Pair, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { SIDES } from "./sides";

const VIEWS = [
  ["open", "Open"],
  ["all", "All"],
] as const;

function DocumentRow({ document }: { readonly document: Document }): ReactElement {
  const books = useBooks();
  const { id, kind, date, total } = document;
  const amount = openAmount(books, document) || total;
  return (
    <Row
      title={partyNameOf(books, document)}
      detail={`${id} · ${shortDay(date)}`}
      aside={<MoneyText amount={KINDS[kind].isCredit ? -amount : amount} />}
      asideDetail={statusOf(books, document, today())}
      onClick={() => go(SIDES[KINDS[kind].role].screen, { id })}
    />
  );
}

/** Books that came from elsewhere have their own account for this, under any code. */
function RoleNote({ side }: { readonly side: ControlRole }): ReactElement | undefined {
  const books = useBooks();
  if (books.roles.has(side)) return undefined;
  const code = roleAccount(books, side);
  const account = books.chart.has(code)
    ? accountLabel(books, code)
    : `a new account, ${code} ${ROLES[side].name}`;
  const choose = (
    <Button size="small" onClick={() => go("accounts", { action: "roles" })}>
      Choose
    </Button>
  );
  return (
    <Note action={choose}>
      {SIDES[side].title} will post to {account}. If your {side} are in another, choose that first.
    </Note>
  );
}

function Standing({ side }: { readonly side: ControlRole }): ReactElement {
  const books = useBooks();
  const aging = useMemo(
    () => agingOf(books, side, laterOf(todayIn(books), books.span?.last ?? today())),
    [books, side],
  );
  const { items, unapplied, total, controlBalance } = aging;
  const credits = items.filter(({ amount }) => amount < 0n);
  const overdue = items.filter(({ document, amount }) => amount > 0n && document.due < today());
  const notDue = items.filter(({ document, amount }) => amount > 0n && document.due >= today());
  const totalOf = (some: typeof items): ReactElement | false =>
    some.length > 0 && <MoneyText amount={sum(some.map(({ amount }) => amount))} />;
  const list = (
    <Button size="small" onClick={() => go(SIDES[side].screen, { action: "list" })}>
      List them
    </Button>
  );
  return (
    <>
      <Facts
        facts={[
          [side === "receivables" ? "Owed to you" : "You owe", <MoneyText amount={total} />],
          ["Overdue", totalOf(overdue)],
          ["Not overdue", credits.length > 0 && totalOf(notDue)],
          ["Unused credits", totalOf(credits)],
        ]}
      />
      <RoleNote side={side} />
      {total !== controlBalance && (
        <Note intent="warning" title={`The ledger has ${moneyOf(books, controlBalance)}`}>
          {agingDifferences(books, side, aging).join(" ")}
        </Note>
      )}
      {unapplied !== 0n && (
        <Note intent="warning" action={list}>
          {moneyOf(books, unapplied)} of {side} has no documents behind it. List the open items to age and
          settle them.
        </Note>
      )}
    </>
  );
}

/** What is open comes in the order that it falls due, and everything with the latest first. */
function shownOf(books: Books, side: ControlRole, view: string): Document[] {
  const all = documentsOf(books, side);
  if (view === "all") return all.reverse().sort((a, b) => compareDays(b.date, a.date));
  return all.filter((document) => openAmount(books, document) > 0n).sort((a, b) => compareDays(a.due, b.due));
}

export function DocumentList({ side }: { readonly side: ControlRole }): ReactElement {
  const books = useBooks();
  const { screen, title, aging } = SIDES[side];
  const { values, bind } = useFields({ search: "", view: "open" }, screen);
  const inView = useMemo(() => shownOf(books, side, values.view), [books, side, values.view]);
  const shown = inView.filter((document) =>
    hasWords(`${document.id} ${document.ref ?? ""} ${partyNameOf(books, document)}`, values.search),
  );
  const { noun } = KINDS[kindIn(side, false)];
  const which = values.view === "open" ? `open ${noun}s` : `${noun}s`;
  return (
    <Screen title={title}>
      <Buttons>
        <Button appearance="primary" onClick={() => go(screen, { action: "add" })}>
          New {noun}
        </Button>
        <Button onClick={() => go(screen, { action: "credit" })}>New credit</Button>
        <Button onClick={() => go(screen, { action: "prepayment" })}>Prepayment</Button>
        <Button style={{ minWidth: 0 }} onClick={() => go("reports", { id: aging })}>
          Aging
        </Button>
      </Buttons>
      <Standing side={side} />
      <Pair>
        <TextField label="Search" hideLabel placeholder="Name or number" {...bind("search")} />
        <ChoiceField<string> label="Show" hideLabel choices={VIEWS} {...bind("view")} />
      </Pair>
      <List
        key={JSON.stringify(values)}
        label={title}
        items={shown}
        empty={<Empty title={values.search ? `No ${which} match` : `No ${which}`} />}
      >
        {(document) => <DocumentRow document={document} />}
      </List>
    </Screen>
  );
}
