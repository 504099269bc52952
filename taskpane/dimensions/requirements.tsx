import { useState, type ReactElement } from "react";
import {
  accountsOf,
  labelOf,
  makeCommand,
  requiredOf,
  type Account,
  type Command,
  type Dimension,
} from "../../src/api";
import { AccountField } from "../kit/account-field";
import { CommandButton } from "../kit/form";
import { Buttons, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useBooks } from "../kit/session";

/** The accounts whose new lines must have a value of the dimension. */
export function Requirements({
  dimension: { name, requiredOn },
}: {
  readonly dimension: Dimension;
}): ReactElement {
  const books = useBooks();
  const [code, setCode] = useState("");
  const accounts = accountsOf(books.chart);
  const requiring = (account: Account, required = true): Command =>
    makeCommand({ do: "requireDimension", account: account.code, dimension: name, required });
  const isFree = (account: Account): boolean =>
    account.active && !requiredOf(books, account.code).includes(name);
  const chosen = accounts.find((account) => account.code === code && isFree(account));

  /** A subaccount follows its parent, so it needs no requirement of its own. */
  function allOfType(type: "revenue" | "expense"): ReactElement | undefined {
    const free = accounts.filter((account) => account.type === type && isFree(account));
    const tops = free.filter(({ parent }) => !free.some((other) => other.code === parent));
    if (tops.length === 0) return undefined;
    return (
      <CommandButton
        size="small"
        commands={tops.map((account) => requiring(account))}
        done={`Every ${type} account now requires ${name}.`}
      >
        All {type} accounts
      </CommandButton>
    );
  }

  return (
    <Section title="Accounts that require it">
      <p className="quiet">A new line on one of these, or on a subaccount, is refused without a value.</p>
      <List
        label="Accounts that require it"
        items={accounts.filter((account) => requiredOn.has(account.code))}
      >
        {(account) => (
          <Row
            title={labelOf(account)}
            action={
              <CommandButton
                size="small"
                commands={[requiring(account, false)]}
                done={`The requirement on ${labelOf(account)} is lifted.`}
              >
                Lift<span className="unseen"> on {labelOf(account)}</span>
              </CommandButton>
            }
          />
        )}
      </List>
      <AccountField label="Require it on" where={isFree} value={code} onChange={setCode} />
      <Buttons>
        {chosen && (
          <CommandButton
            size="small"
            appearance="primary"
            commands={[requiring(chosen)]}
            done={`${labelOf(chosen)} now requires ${name}.`}
            onPosted={() => setCode("")}
          >
            Require it
          </CommandButton>
        )}
        {allOfType("revenue")}
        {allOfType("expense")}
      </Buttons>
    </Section>
  );
}
