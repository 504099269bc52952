import type { ReactElement, ReactNode } from "react";
import {
  isDecimal,
  laterOf,
  makeCommand,
  toDecimal,
  toMoney,
  type Books,
  type Day,
  type Dimensions,
} from "../../src/api";
import {
  assetsOf,
  BASIS_RULES,
  BASIS_WORDS,
  nextTag,
  originalCost,
  trackOf,
  type Asset,
} from "../../src/subjects/assets/api";
import { sourcesIn } from "../../src/subjects/schedules/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, workingDay } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { useFields, type Fields } from "../kit/form";
import { Pair } from "../kit/layout";
import { useBooks } from "../kit/session";
import { DimensionsForm } from "../schedules/dimensions-form";
import { idFrom, MonthsField, numberIn, SourceEntryField } from "../schedules/fields";
import { PostingForm } from "../schedules/posting-form";
import { assetFields, blankAsset, typedAssetOf, type TypedAsset } from "./typed-asset";

const BASES = [
  ...BASIS_RULES.map((rule) => [rule, BASIS_WORDS[rule]] as const),
  ["", "Not known yet"] as const,
];

interface AssetFieldsProps {
  readonly fields: Fields<TypedAsset>;
  /** The asset's, when it is on the register already. */
  readonly id?: string;
  /** Told the tags of the line that the user picks as its purchase. */
  readonly onTags?: (tags: Dimensions) => void;
  /** Follows the cost. */
  readonly children?: ReactNode;
}

function AssetFields({
  fields: { values, set, bind },
  id,
  onTags,
  children,
}: AssetFieldsProps): ReactElement {
  const books = useBooks();
  const claims = assetsOf(books)
    .filter((other) => other.id !== id && other.costAccount === values.costAccount)
    .map((other) => ({
      by: `the asset “${other.name}”`,
      entry: other.acquiredBy,
      amount: originalCost(other),
    }));
  const isContributed = values.rule !== "" && values.rule !== "purchase";
  return (
    <>
      <TextField label="Name" {...bind("name")} />
      <AccountField label="Cost account" types={["asset"]} {...bind("costAccount")} />
      <SourceEntryField
        label="Acquired by entry"
        hint="Optional. Lists the cost account's debits. The register doesn't post the purchase itself."
        sources={sourcesIn(books, values.costAccount, "debit")}
        claims={claims}
        onPick={({ entry, line }) => {
          if (line.dimensions) onTags?.(line.dimensions);
          set({
            name: values.name || entry.memo,
            cost: values.cost || toDecimal(line.debit, books.company.digits),
            inService: values.inService || entry.date,
          });
        }}
        {...bind("acquiredBy")}
      />
      <Pair>
        <AmountField label="Cost" {...bind("cost")} />
        <AmountField label="Salvage value" placeholder="None" {...bind("salvage")} />
      </Pair>
      {children}
      <Pair>
        <DateField label="In service" {...bind("inService")} />
        <MonthsField label="Life in months" {...bind("months")} />
      </Pair>
      <AccountField
        label="Accumulated depreciation account"
        types={["asset"]}
        {...bind("accumulatedAccount")}
      />
      <AccountField label="Depreciation expense account" types={["expense"]} {...bind("expenseAccount")} />
      <CheckField label="It came with depreciation already booked" {...bind("hasPrior")} />
      {values.hasPrior && (
        <Pair>
          <AmountField label="Already booked" {...bind("priorAmount")} name="depreciated.amount" />
          <DateField label="Through" {...bind("priorThrough")} name="depreciated.through" />
        </Pair>
      )}
      <ChoiceField label="Tax basis" choices={BASES} {...bind("rule")} />
      {isContributed && (
        <Pair>
          <AmountField label="Member's basis" {...bind("adjustedBasis")} name="basis.adjustedBasis" />
          <AmountField
            label="Fair value"
            placeholder="Its cost"
            {...bind("fairValue")}
            name="basis.fairValue"
          />
        </Pair>
      )}
    </>
  );
}

function LabelFields({
  fields: { bind },
}: {
  readonly fields: Fields<{ tag: string; serial: string }>;
}): ReactElement {
  return (
    <Pair>
      <TextField label="Tag" {...bind("tag")} />
      <TextField label="Serial number" {...bind("serial")} />
    </Pair>
  );
}

export function AddAsset(): ReactElement {
  const books = useBooks();
  const fields = useFields(blankAsset(books), "new asset");
  const labels = useFields({ tag: nextTag(books), serial: "" }, "labels of new asset");
  const tags = useFields<{ dimensions?: Dimensions }>({}, "dimensions of new asset");
  const id = idFrom(fields.values.name, books.assets.byId);
  const command = makeCommand({
    do: "addAsset",
    id,
    ...assetFields(fields.values, undefined),
    ...labels.values,
    ...tags.values,
  });
  return (
    <PostingForm
      title="Add an asset"
      command={command}
      kept={[fields, labels, tags]}
      submit="Add asset"
      done="The asset is on the register."
    >
      <AssetFields
        fields={fields}
        onTags={(found) => tags.set({ dimensions: { ...found, ...tags.values.dimensions } })}
      />
      <DimensionFields
        accounts={[fields.values.expenseAccount, fields.values.accumulatedAccount]}
        {...tags.bind("dimensions")}
      />
      <LabelFields fields={labels} />
    </PostingForm>
  );
}

/** The first open day that none of the asset's entries comes after. */
function trueUpDay(books: Books, asset: Asset): Day {
  const { runs, trueUps, settlements } = trackOf(books, asset);
  const days = [...runs, ...trueUps, ...settlements].map(({ date }) => date);
  return openDay(books, days.length > 0 ? days.reduce(laterOf) : workingDay(books));
}

const COST_REASONS = [
  ["register", "Only the register was wrong"],
  ["post", "The ledger is wrong too"],
  ["posted", "A later entry changed it"],
] as const;

interface Amendment {
  readonly date: string;
  readonly reason: string;
  readonly why: (typeof COST_REASONS)[number][0];
  readonly offsetAccount: string;
  readonly costChangedBy: string;
}

export function AmendAsset({ asset }: { readonly asset: Asset }): ReactElement {
  const books = useBooks();
  const initial = typedAssetOf(books, asset);
  const fields = useFields(initial);
  const { values, bind } = useFields<Amendment>({
    date: trueUpDay(books, asset),
    reason: "",
    why: "register",
    offsetAccount: "",
    costChangedBy: "",
  });
  const { cost, costAccount, acquiredBy } = fields.values;
  const newCost = (isDecimal(cost) ? toMoney(cost, books.company.digits) : undefined) ?? asset.cost;
  const why = newCost === asset.cost ? undefined : values.why;
  const command = makeCommand({
    do: "amendAsset",
    asset: asset.id,
    ...assetFields(fields.values, null),
    ...(acquiredBy === initial.acquiredBy && { acquiredBy: undefined }),
    date: values.date,
    reason: values.reason,
    offsetAccount: why === "post" ? values.offsetAccount : undefined,
    costChangedBy: why === "posted" ? (numberIn(values.costChangedBy) ?? "") : undefined,
  });
  return (
    <PostingForm
      title={`Amend ${asset.name}`}
      command={command}
      submit="Amend asset"
      done="The asset is amended."
      nothing="No entry is needed."
    >
      <AssetFields fields={fields} id={asset.id}>
        {why && <ChoiceField label="Why the cost changes" choices={COST_REASONS} {...bind("why")} />}
        {why === "post" && <AccountField label="Post the difference against" {...bind("offsetAccount")} />}
        {why === "posted" && (
          <SourceEntryField
            label="The entry that changed it"
            sources={sourcesIn(books, costAccount, newCost > asset.cost ? "debit" : "credit")}
            {...bind("costChangedBy")}
          />
        )}
      </AssetFields>
      <DateField
        label="True the books up on"
        hint="Earlier months stay as they were reported."
        {...bind("date")}
      />
      <TextField label="Reason" {...bind("reason")} />
    </PostingForm>
  );
}

export function RetagAsset({ asset }: { readonly asset: Asset }): ReactElement {
  const fields = useFields({ tag: asset.tag ?? "", serial: asset.serial ?? "" });
  const { tag, serial } = fields.values;
  const command = makeCommand({
    do: "retagAsset",
    asset: asset.id,
    tag: tag.trim() || null,
    serial: serial.trim() || null,
  });
  return (
    <PostingForm title={`Retag ${asset.name}`} command={command} submit="Save" done="The labels are saved.">
      <p className="quiet">An old tag stays with this asset, and is never given to another.</p>
      <LabelFields fields={fields} />
    </PostingForm>
  );
}

export function AssetDimensions({ asset }: { readonly asset: Asset }): ReactElement {
  return (
    <DimensionsForm
      of={asset}
      accounts={[asset.expenseAccount, asset.accumulatedAccount]}
      commandOf={(dimensions) => makeCommand({ do: "setAssetDimensions", asset: asset.id, dimensions })}
    />
  );
}

export function RemoveAsset({ asset }: { readonly asset: Asset }): ReactElement {
  const { values, bind } = useFields({ date: trueUpDay(useBooks(), asset), reason: "" });
  return (
    <PostingForm
      title={`Remove ${asset.name}`}
      command={makeCommand({ do: "removeAsset", asset: asset.id, ...values })}
      submit="Remove asset"
      done="The asset is off the register."
    >
      <p className="quiet">
        This is for an asset that should never have been added. Its depreciation is taken back, and its
        purchase stays in the ledger. If it was sold or scrapped, dispose of it instead.
      </p>
      <DateField label="Take its depreciation back on" {...bind("date")} />
      <TextField label="Reason" {...bind("reason")} />
    </PostingForm>
  );
}
