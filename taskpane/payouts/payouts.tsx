import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { entriesFrom, stands } from "../../src/api";
import { PAYOUT_ORIGIN } from "../../src/subjects/payouts/api";
import { CarriedNote } from "../kit/carried-note";
import { placeOf } from "../kit/entry-row";
import { Buttons, Empty, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { usualPeriod } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { PayoutForm } from "./payout-form";

function Overview(): ReactElement {
  const books = useBooks();
  const entries = entriesFrom(books, PAYOUT_ORIGIN).filter(
    (entry) => entry.reverses === undefined && stands(books, entry),
  );
  const empty = (
    <Empty title="No payouts in this workbook yet">
      A card processor or a marketplace pays you after its fees. Enter its statement here, and the books show
      the whole sale as revenue and the fees as an expense.
    </Empty>
  );
  return (
    <Screen title="Platform payouts">
      <Buttons>
        <Button appearance="primary" onClick={() => go("payouts", { action: "add" })}>
          Enter a payout
        </Button>
        {entries.length > 0 && (
          <RenderButton request={{ name: "payouts", ...usualPeriod(books) }}>Run the list</RenderButton>
        )}
      </Buttons>
      <CarriedNote />
      <List label="Payouts" items={entries.toReversed()} empty={empty}>
        {(entry) => (
          <Row
            title={entry.party ?? entry.memo}
            detail={placeOf(entry)}
            aside={<MoneyText amount={books.payouts.get(entry.number)?.net ?? 0n} />}
            asideDetail="paid out"
            onClick={() => go("journal", { entry: entry.number })}
          />
        )}
      </List>
    </Screen>
  );
}

export default function Payouts({ action }: Target): ReactElement {
  return action === "add" ? <PayoutForm /> : <Overview />;
}
