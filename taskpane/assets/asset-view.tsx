import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, gainOnDisposal, laterOf, moneyOf, type Money } from "../../src/api";
import {
  acquiredOn,
  BASIS_WORDS,
  basisOf,
  disposalOf,
  positionOf,
  trackOf,
  type Asset,
  type Disposal,
} from "../../src/subjects/assets/api";
import { accountLabel } from "../kit/account-field";
import { shortDay, workingDay } from "../kit/days";
import { Buttons, Facts, Note, Screen, Section } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { tagsInWords } from "../kit/tags";
import { PostedEntries } from "../schedules/register-parts";

const shown = (amount?: Money): ReactElement | undefined =>
  amount === undefined ? undefined : <MoneyText amount={amount} />;

function DisposalNote({
  disposal: { date, cost, accumulated, proceeds },
}: {
  readonly disposal: Disposal;
}): ReactElement {
  const books = useBooks();
  const gain = gainOnDisposal(cost, accumulated, proceeds);
  const result = gain < 0n ? `a loss of ${moneyOf(books, -gain)}` : `a gain of ${moneyOf(books, gain)}`;
  return (
    <Note title={`Disposed of on ${shortDay(date)}`}>
      {`Proceeds of ${moneyOf(books, proceeds)}, for ${gain === 0n ? "no gain or loss" : result}.`}
    </Note>
  );
}

function Details({ asset }: { readonly asset: Asset }): ReactElement {
  const books = useBooks();
  const { acquiredBy: entry, depreciated } = asset;
  const basis = basisOf(asset);
  const contributed = asset.basis?.rule === "purchase" ? undefined : basis;
  return (
    <Section title="Details">
      <Facts
        facts={[
          ["Tag", asset.tag],
          ["Serial number", asset.serial],
          ["Acquired by", entry && <Link onClick={() => go("journal", { entry })}>Entry {entry}</Link>],
          ["In service", shortDay(asset.inService)],
          ["Life", countOf(asset.months, "month")],
          ["Salvage value", shown(asset.salvage)],
          [
            "Came with",
            depreciated && `${moneyOf(books, depreciated.amount)} through ${shortDay(depreciated.through)}`,
          ],
          ["Cost in", accountLabel(books, asset.costAccount)],
          ["Accumulated in", accountLabel(books, asset.accumulatedAccount)],
          ["Expensed to", accountLabel(books, asset.expenseAccount)],
          ["Dimensions", tagsInWords(books, asset.dimensions)],
          ["Tax basis", asset.basis ? BASIS_WORDS[asset.basis.rule] : "Not entered"],
          ["Depreciable basis", shown(basis?.depreciableBasis)],
          ["§723 basis", shown(contributed?.basis723)],
          ["Built-in gain (loss)", shown(contributed?.builtInGain)],
        ]}
      />
    </Section>
  );
}

const WHILE_HELD = {
  run: "Depreciate",
  dispose: "Dispose",
  amend: "Amend",
  retag: "Retag",
  remove: "Remove",
};
const ONCE_DISPOSED = { dispose: "Correct disposal", undo: "Undo disposal", amend: "Amend", retag: "Retag" };

export function AssetView({ asset }: { readonly asset: Asset }): ReactElement {
  const books = useBooks();
  const day = laterOf(workingDay(books), acquiredOn(books, asset));
  const { cost, accumulated, bookValue } = positionOf(books, asset, day);
  const { runs, trueUps, settlements } = trackOf(books, asset);
  const disposal = disposalOf(asset);
  const actions = {
    ...(disposal ? ONCE_DISPOSED : WHILE_HELD),
    ...(!books.dimensions.isEmpty() && { dimensions: "Set dimensions" }),
  };
  return (
    <Screen title={asset.name}>
      {disposal && <DisposalNote disposal={disposal} />}
      <Facts
        facts={[
          ["Cost", shown(disposal?.cost ?? cost)],
          ["Depreciation posted", shown(disposal?.accumulated ?? accumulated)],
          [`Book value on ${shortDay(day)}`, !disposal && shown(bookValue)],
        ]}
      />
      <Buttons>
        {Object.entries(actions).map(([action, label]) => (
          <Button key={action} size="small" onClick={() => go("assets", { id: asset.id, action })}>
            {label}
          </Button>
        ))}
      </Buttons>
      <Details asset={asset} />
      <PostedEntries entries={[...runs, ...trueUps, ...settlements]} />
    </Screen>
  );
}
