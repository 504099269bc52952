import { Button, Link } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import {
  ACCOUNT_TYPES,
  balanceOf,
  flatten,
  ifHeld,
  isDay,
  labelOf,
  outline,
  sum,
  type Account,
  type AccountType,
  type Books,
  type Branch,
  type Day,
  type Money,
} from "../../src/api";
import { DateField } from "../kit/date-field";
import { todayIn } from "../kit/days";
import { CheckField, TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Empty, Note, Pair, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { AddAccount, EditAccount } from "./account-forms";
import { AccountView } from "./account-view";
import { Roles } from "./roles";
import { SectionsNote } from "./sections-note";

const HEADINGS: Record<AccountType, string> = {
  asset: "Assets",
  liability: "Liabilities",
  equity: "Equity",
  revenue: "Revenue",
  expense: "Expenses",
};

interface TreeRow {
  readonly account: Account;
  readonly depth: number;
  readonly isParent: boolean;
  /** With its subaccounts'. */
  readonly balance: Money;
}

/** The wanted accounts, with those above them and so in their place in the tree. */
function treeRows(books: Books, to: Day, isWanted: (account: Account) => boolean): TreeRow[] {
  function rowsOf(branch: Branch, depth: number): TreeRow[] {
    const { account, children } = branch;
    const family = flatten([branch]);
    if (!family.some(isWanted)) return [];
    const balance = sum(family.map((member) => balanceOf(books, member, { to })));
    const below = children.flatMap((child) => rowsOf(child, depth + 1));
    return [{ account, depth, isParent: children.length > 0, balance }, ...below];
  }
  return outline(books.chart).flatMap((branch) => rowsOf(branch, 0));
}

function AccountRow({ account, depth, isParent, balance }: TreeRow): ReactElement {
  // "Expenses:Travel:Air" sits under its parents here, so its last part is enough.
  const label = labelOf(account) === account.code ? account.name : labelOf(account);
  const Weight = isParent ? "strong" : "span";
  return (
    <Row
      depth={depth}
      title={<Weight>{label}</Weight>}
      detail={account.active ? undefined : "Inactive"}
      aside={<Weight>{balance === 0n ? "–" : <MoneyText amount={balance} />}</Weight>}
      onClick={() => go("accounts", { account: account.code })}
    />
  );
}

function Chart(): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ text: "", to: todayIn(books), hidesZero: false }, "accounts");
  const { text, to, hidesZero } = values;
  const isWanted = (account: Account): boolean =>
    hasWords(labelOf(account), text) && !(hidesZero && balanceOf(books, account, { to }) === 0n);
  const { answer: rows = [], whyNot } = ifHeld(() => (isDay(to) ? treeRows(books, to, isWanted) : []));
  const whyNoBalances = isDay(to) ? whyNot?.message : "Enter a date to see balances.";
  const addButton = (
    <Button size="small" icon={<Add16Regular />} onClick={() => go("accounts", { action: "add" })}>
      Add an account
    </Button>
  );
  return (
    <Screen title="Accounts" action={addButton}>
      <SectionsNote />
      <Pair>
        <TextField label="Find" placeholder="Code or name" {...bind("text")} />
        <DateField label="Balances as of" {...bind("to")} />
      </Pair>
      <CheckField label="Hide zero balances" {...bind("hidesZero")} />
      <Buttons>
        <Link onClick={() => go("sections")}>Sections</Link>
        <Link className="push-right" onClick={() => go("accounts", { action: "roles" })}>
          Default accounts
        </Link>
      </Buttons>
      {whyNoBalances && <Note>{whyNoBalances}</Note>}
      {!whyNoBalances && rows.length === 0 && <Empty title="No account matches" />}
      {ACCOUNT_TYPES.map((type) => {
        const ofType = rows.filter(({ account }) => account.type === type);
        if (ofType.length === 0) return undefined;
        return (
          <Section key={type} title={HEADINGS[type]}>
            <List key={text} label={HEADINGS[type]} items={ofType}>
              {(row) => <AccountRow {...row} />}
            </List>
          </Section>
        );
      })}
    </Screen>
  );
}

export default function Accounts({ account: code, action }: Target): ReactElement {
  const account = useBooks().chart.get(code ?? "");
  if (action === "add") return <AddAccount parent={account} />;
  if (action === "roles") return <Roles />;
  if (!account) return <Chart />;
  return action === "edit" ? <EditAccount account={account} /> : <AccountView account={account} />;
}
