import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { ACCOUNT_TYPES, countOf, formatMoney, SECTION_NAMES, type AccountType } from "../../src/api";
import type { PlannedAccount } from "../../src/tasks/api";
import { accountLabel, TYPE_NAMES } from "../kit/account-field";
import { CheckField, ChoiceField } from "../kit/fields";
import { Buttons, INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { SearchField } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { changeJob, settleAccount, type PartProps } from "./job";
import { SectionField } from "./sections";
import { SourceFileButton } from "./source-file-button";
import "./import.css";

const TYPES = ACCOUNT_TYPES.map((type) => [type, TYPE_NAMES[type]] as const);

type AccountProps = PartProps & { readonly account: PlannedAccount };

/** Only an asset can be cash, and only a liability a card. */
function MarkField({ account, label }: { account: PlannedAccount; label: string }): ReactElement {
  const mark = account.type === "asset" ? "cash" : "card";
  const onChange = (isMarked: boolean): void => settleAccount(account.source, { [mark]: isMarked });
  return <CheckField label={label} value={account[mark]} onChange={onChange} />;
}

function TypeField({
  account: { source, type },
  label,
}: {
  account: PlannedAccount;
  label: string;
}): ReactElement {
  return (
    <ChoiceField<AccountType | "">
      label={label}
      choices={type ? TYPES : [["", "Choose…"], ...TYPES]}
      value={type ?? ""}
      onChange={(chosen) =>
        settleAccount(source, {
          type: chosen || undefined,
          cash: undefined,
          card: undefined,
          section: undefined,
        })
      }
    />
  );
}

function AccountFields({ plan, account }: AccountProps): ReactElement {
  const books = useBooks();
  const { source, code, type } = account;
  const [typed, setTyped] = useState("");
  const labels = new Map(plan.accounts.map((other) => [other.code, other.source]));
  for (const other of books.chart.valueSeq()) labels.set(other.code, accountLabel(books, other.code));
  labels.delete(code);
  return (
    <li>
      <div className="row-choices stack" role="group" aria-label={source}>
        <TypeField account={account} label="Type" />
        <SectionField account={account} label="Section" />
        {type === "asset" && <MarkField account={account} label="Cash or a bank account" />}
        {type === "liability" && <MarkField account={account} label="A credit card" />}
        <SearchField
          label="Post its lines to another account"
          placeholder="Optional"
          candidates={[...labels].map(([value, label]) => ({ value, label }))}
          value={typed}
          onChange={setTyped}
        />
        {labels.has(typed) && (
          <Buttons>
            <Button size="small" onClick={() => settleAccount(source, { code: typed })}>
              Use that account
            </Button>
          </Buttons>
        )}
      </div>
    </li>
  );
}

function AccountRow(props: AccountProps): ReactElement {
  const { account, plan } = props;
  const [isOpen, setOpen] = useState(false);
  const movement = plan.movements.get(account.code) ?? 0n;
  const untyped = account.isLeftOut ? "Left out, unless you give it a type" : "Choose a type";
  const type = account.type ? TYPE_NAMES[account.type] + (account.isGuess ? ", guessed" : "") : untyped;
  const section = account.section && SECTION_NAMES[account.section];
  const details = [
    type,
    section,
    account.cash && "Cash",
    account.card && "Card",
    !account.isNew && "In the books",
  ];
  return (
    <>
      <Row
        icon={account.type || account.isLeftOut ? undefined : INTENT_ICONS.error}
        title={account.source}
        detail={details.filter(Boolean).join(" · ")}
        aside={
          movement === 0n ? undefined : <span className="money">{formatMoney(movement, plan.digits)}</span>
        }
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <AccountFields {...props} />}
    </>
  );
}

function Redirected({ job }: PartProps): ReactElement {
  const redirected = [...(job.choices.accounts ?? [])].filter(([, { code }]) => code !== undefined);
  return (
    <List label="Accounts sent elsewhere" items={redirected}>
      {([source, { code }]) => (
        <Row
          title={source}
          detail={`Goes to ${code}`}
          action={
            <Button size="small" onClick={() => settleAccount(source, { code: undefined })}>
              Keep apart
            </Button>
          }
        />
      )}
    </List>
  );
}

export function Accounts(props: PartProps): ReactElement | undefined {
  const { job, plan } = props;
  if (plan.accounts.length === 0) return undefined;
  const added = plan.accounts.filter(({ isNew }) => isNew).length;
  return (
    <Section title="Accounts">
      <details>
        <summary>
          {countOf(plan.accounts.length, "account")}, {added.toLocaleString("en-US")} new
        </summary>
        <p className="quiet">Each with the debits less credits that it gets. Select one to change it.</p>
        <List label="Accounts" items={plan.accounts}>
          {(account) => <AccountRow key={account.source} {...props} account={account} />}
        </List>
      </details>
      <Redirected {...props} />
      <Buttons>
        {job.chart ? (
          <Button onClick={() => changeJob({ chart: undefined })}>Stop using {job.chart.name}</Button>
        ) : (
          <SourceFileButton isPartWanted onSource={(chart) => changeJob({ chart })}>
            Take types from a chart…
          </SourceFileButton>
        )}
      </Buttons>
    </Section>
  );
}

/** The proposals, which stay listed when they are unticked. */
export function CashAndCards({ job, plan }: PartProps): ReactElement | undefined {
  const added = plan.accounts.filter(({ isNew }) => isNew);
  if (added.length === 0) return undefined;
  const listed = added.filter(({ source, cash, card }) => {
    const chosen = job.choices.accounts?.get(source);
    return cash || card || (chosen?.cash ?? chosen?.card) !== undefined;
  });
  return (
    <Section title="Cash and cards">
      <p className="quiet">
        {listed.length > 0
          ? "Proposed from their names. Untick any that is wrong."
          : "No new account sounds like one."}{" "}
        Mark others under Accounts, below.
      </p>
      <div>
        {listed.map((account) => (
          <MarkField
            key={account.source}
            account={account}
            label={`${account.source} is ${account.type === "asset" ? "cash" : "a credit card"}`}
          />
        ))}
      </div>
    </Section>
  );
}

/** The new accounts whose type is a guess, since a wrong one puts its amounts on the wrong statement. */
export function GuessedTypes({ plan }: PartProps): ReactElement | undefined {
  const listed = plan.accounts.filter(({ isGuess }) => isGuess);
  if (listed.length === 0) return undefined;
  return (
    <details>
      <summary>Change a guessed type</summary>
      <div className="stack">
        {listed.map((account) => (
          <TypeField key={account.source} account={account} label={`Type of ${account.source}`} />
        ))}
      </div>
    </details>
  );
}

/** The accounts whose type nothing tells. They stay listed once it is chosen. */
export function MissingTypes({ plan }: PartProps): ReactElement | undefined {
  const listed = plan.accounts.filter(
    ({ type, parent, basis, isLeftOut }) => (!type && !parent && !isLeftOut) || basis === "chosen",
  );
  if (listed.length === 0) return undefined;
  return (
    <Section title="Account types">
      {listed.map((account) => (
        <TypeField key={account.source} account={account} label={`Type of ${account.source}`} />
      ))}
    </Section>
  );
}
