import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import {
  familyOf,
  hasSections,
  isBeforeCutOver,
  isDebitNormal,
  labelOf,
  normalBalance,
  postingsOf,
  ROLES,
  SECTION_NAMES,
  sectionOf,
  type Account,
  type Books,
  type Money,
  type PostedLine,
} from "../../src/api";
import { accountLabel, TYPE_NAMES } from "../kit/account-field";
import { CarriedNote } from "../kit/carried-note";
import { todayIn } from "../kit/days";
import { Buttons, Empty, Facts, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { PostingRow } from "../kit/posting-row";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";

interface RegisterLine extends PostedLine {
  readonly balance: Money;
}

/** The lines of the account and those under it, latest first, each with the balance after it. */
function registerOf(books: Books, account: Account): RegisterLine[] {
  const codes = familyOf(books.chart, account).map(({ code }) => code);
  let netDebit = 0n;
  return postingsOf(books, codes)
    .map((posting) => {
      netDebit += posting.line.debit - posting.line.credit;
      return { ...posting, balance: normalBalance(netDebit, isDebitNormal(account.type)) };
    })
    .reverse();
}

export function AccountView({ account }: { readonly account: Account }): ReactElement {
  const books = useBooks();
  const register = useMemo(() => registerOf(books, account), [books, account]);
  const balance = register.find(({ entry }) => entry.date <= todayIn(books))?.balance ?? 0n;
  const { code, type, parent, header, flow, card, active } = account;
  const role = books.roles.keyOf(code);
  const isParent = familyOf(books.chart, account).length > 1;
  const marks = [TYPE_NAMES[type], header && "header", flow, card && "credit card", !active && "inactive"];
  return (
    <Screen title={labelOf(account)}>
      <Facts
        facts={[
          [
            isParent ? "Balance today, with subaccounts" : "Balance today",
            <strong>
              <MoneyText amount={balance} />
            </strong>,
          ],
          ["Type", marks.filter(Boolean).join(", ")],
          ["Section", hasSections(books.chart) && SECTION_NAMES[sectionOf(books.chart, account)]],
          ["Subaccount of", parent && accountLabel(books, parent)],
          ["Default for", role && ROLES[role].name],
          ["Tax line", account.taxLine],
        ]}
      />
      <Buttons>
        <Button size="small" onClick={() => go("accounts", { account: code, action: "edit" })}>
          Edit
        </Button>
        <Button size="small" onClick={() => go("accounts", { account: code, action: "add" })}>
          Add under it
        </Button>
        {register.length > 0 && (
          <RenderButton
            size="small"
            request={{ name: "general-ledger", of: code, from: books.span?.first, to: books.span?.last }}
          >
            Run ledger
          </RenderButton>
        )}
      </Buttons>
      <Section title="Lines, latest first" action={<span className="quiet">Amount and balance</span>}>
        <CarriedNote />
        <List label="Lines" items={register} empty={<Empty title="Nothing is posted to this account" />}>
          {(line) => (
            <PostingRow
              posting={line}
              namesAccount={isParent}
              asideDetail={
                // Only some of the earlier workbook's lines are here, so they have no running balance.
                !isBeforeCutOver(books.rollover, line.entry.date) && (
                  <span className="beside-side">
                    <MoneyText amount={line.balance} />
                  </span>
                )
              }
            />
          )}
        </List>
      </Section>
    </Screen>
  );
}
