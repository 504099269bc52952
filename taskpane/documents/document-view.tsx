import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { longDay, makeCommand, moneyOf } from "../../src/api";
import {
  chainOf,
  counterpartsOf,
  describeSettlement,
  discountLeft,
  isVoid,
  KINDS,
  linesAsTagged,
  openAmount,
  partyNameOf,
  standingSettlements,
  standsOn,
  statusOf,
  titleOf,
  type Document,
  type Settlement,
} from "../../src/subjects/documents/api";
import { accountLabel } from "../kit/account-field";
import { shortDay, today } from "../kit/days";
import { CommandButton } from "../kit/form";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, goBack } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { lineTagsInWords } from "../kit/tags";
import { paymentTitle, SIDES } from "./sides";

interface DocumentProps {
  readonly document: Document;
}

/** What voids an entry is a reversal of the last in its chain. */
function reverseLatest(chain: readonly { readonly number: number }[]): void {
  go("journal", { entry: chain.at(-1)?.number, action: "reverse" });
}

function SettlementRow({ document, settlement }: DocumentProps & { settlement: Settlement }): ReactElement {
  const books = useBooks();
  const chain = chainOf(books, settlement.entry);
  const isStanding = standsOn(books, settlement.entry);
  return (
    <Row
      title={describeSettlement(books, document, settlement)}
      detail={`#${settlement.entry} · ${shortDay(chain[0]?.date ?? document.date)}`}
      aside={<MoneyText amount={settlement.amount} />}
      asideDetail={isStanding ? undefined : "Void"}
      onClick={() => go("journal", { entry: settlement.entry })}
      action={
        isStanding && (
          <Button
            size="small"
            style={{ minWidth: 0 }}
            aria-label={`Void entry ${settlement.entry}`}
            onClick={() => reverseLatest(chain)}
          >
            Void
          </Button>
        )
      }
    />
  );
}

function VoidButton({ document }: DocumentProps): ReactElement | undefined {
  const books = useBooks();
  if (isVoid(books, document) || standingSettlements(books, document).length > 0) return undefined;
  if (document.listedOn === undefined) {
    return <Button onClick={() => reverseLatest(chainOf(books, document.entry))}>Void</Button>;
  }
  const body = "Its amount stays in the account, with no document behind it.";
  return (
    <CommandButton
      commands={[makeCommand({ do: "unlistOpenItem", document: document.id })]}
      ask={{ title: `Take ${document.id} off the list?`, body, yes: "Take it off" }}
      done={`${titleOf(document)} is off the list.`}
      onPosted={goBack}
    >
      Take off the list
    </CommandButton>
  );
}

function Actions({ document }: DocumentProps): ReactElement {
  const books = useBooks();
  const { id, kind } = document;
  const { role, isCredit } = KINDS[kind];
  const isOpen = openAmount(books, document) > 0n;
  const open = (action: string) => () => go(SIDES[role].screen, { id, action });
  return (
    <Buttons>
      {isOpen && (
        <Button appearance="primary" onClick={open("pay")}>
          {paymentTitle(kind)}
        </Button>
      )}
      <RenderButton request={{ name: "invoice", of: id }}>Print view</RenderButton>
      {isOpen && counterpartsOf(books, document).length > 0 && (
        <Button onClick={open("apply")}>{isCredit ? "Apply" : "Apply a credit"}</Button>
      )}
      {isOpen && <Button onClick={open("writeOff")}>Write off</Button>}
      {!isCredit && !isVoid(books, document) && <Button onClick={open("credit")}>Credit</Button>}
      <Button onClick={open(isCredit ? "credit" : "add")}>Copy</Button>
      <VoidButton document={document} />
    </Buttons>
  );
}

export function DocumentView({ document }: DocumentProps): ReactElement {
  const books = useBooks();
  const { kind, entry, offer, listedOn, settlements } = document;
  const { role, isCredit } = KINDS[kind];
  const [open, discount] = [openAmount(books, document), discountLeft(books, document)];
  const isOffered = offer !== undefined && open > 0n && discount > 0n;
  return (
    <Screen title={titleOf(document)}>
      {document.memo && <p>{document.memo}</p>}
      <Facts
        facts={[
          [SIDES[role].who, partyNameOf(books, document)],
          ["Date", longDay(document.date)],
          ["Terms", document.terms],
          ["Due", !isCredit && longDay(document.due)],
          ["Discount", isOffered && `${moneyOf(books, discount)} by ${shortDay(offer.through)}`],
          ["Reference", document.ref],
          ["Posted as", entry && <Link onClick={() => go("journal", { entry })}>Entry {entry}</Link>],
          ["Listed as of", listedOn && longDay(listedOn)],
          ["Status", statusOf(books, document, today())],
          ["Total", <MoneyText amount={document.total} />],
          [
            "Open",
            <strong>
              <MoneyText amount={open} />
            </strong>,
          ],
        ]}
      />
      <Actions document={document} />
      <Section title="Lines">
        <List label="Lines" items={linesAsTagged(books, document)}>
          {({ account, memo, quantity, price, project, amount, ...tags }) => (
            <Row
              title={memo ?? accountLabel(books, account)}
              detail={[
                memo && accountLabel(books, account),
                project && `Project ${project}`,
                lineTagsInWords(books, tags),
              ]
                .filter(Boolean)
                .join(" · ")}
              aside={<MoneyText amount={amount} />}
              asideDetail={quantity && `${quantity} × ${price}`}
            />
          )}
        </List>
      </Section>
      {!settlements.isEmpty() && (
        <Section title="Settled by">
          <List label="Settlements" items={settlements.toArray()}>
            {(settlement) => <SettlementRow document={document} settlement={settlement} />}
          </List>
        </Section>
      )}
    </Screen>
  );
}
