import { sum } from "../../../kernel/balance";
import { moneyOf, type Books } from "../../../books/books";
import { caution, cautionOn, type Caution, type CautionCheck, type Deed } from "../../../books/caution";
import { isTemporary, labelOf, type Account } from "../../../books/chart/model";
import { fundingKept, standingSource, type Funded } from "../../../books/input-checks/funding";
import { longDay } from "../../../values/day";
import { depreciate } from "../rules/depreciate";
import { correctDisposal, dispose } from "../rules/dispose";
import { accumulatedAccounts, assetsOf, findAsset } from "../rules/lookup";
import { assetOrigin, disposalOf, readAssetOrigin, type Asset } from "../rules/model";

/** What the account is, and what proceeds would do there, if it can't have received any money. */
function whyNotReceived(books: Books, asset: Asset, account: Account): string | undefined {
  if (account.code === disposalOf(asset)?.gainLossAccount) {
    return "the gain or loss account. They would cancel there, so the whole book value would show as a loss";
  }
  if (account.code === asset.costAccount) {
    return "the asset's own account. Unless this is a trade-in, they would stay there as the cost of no asset";
  }
  if ([...accumulatedAccounts(books)].includes(account.code)) {
    return "which holds accumulated depreciation. It would no longer agree with the register";
  }
  return isTemporary(account.type)
    ? "which is on the profit and loss. Profit would be lower by that much"
    : undefined;
}

function misdirectedProceeds({ after }: Deed, command: { readonly asset: string }): Caution[] {
  const asset = findAsset(after, command.asset);
  const disposal = asset && disposalOf(asset);
  const account = disposal && after.chart.get(disposal.proceedsAccount);
  const why = account && disposal.proceeds > 0n && whyNotReceived(after, asset, account);
  if (!why) return [];
  const message = `The proceeds of ${moneyOf(after, disposal.proceeds)} go to ${labelOf(account)}, ${why}, and no money would come in. Choose the account that received them, such as the bank.`;
  return [caution("proceeds-account", message, "proceedsAccount")];
}

function fundedOf({ id, name, cost, costChanges, acquiredBy, costAccount }: Asset): Funded {
  return {
    name,
    source: acquiredBy,
    amount: cost - sum(costChanges.map(({ amount }) => amount)),
    account: costAccount,
    side: "debit",
    runOrigin: assetOrigin("depreciation", id),
    remedy: "amend or remove the asset",
  };
}

const depreciatedBeforeAcquired = cautionOn(depreciate, ({ after, entries }) =>
  entries.flatMap(({ origin, date }) => {
    const asset = findAsset(after, readAssetOrigin(origin)?.id ?? "");
    const purchase = asset && standingSource(after, fundedOf(asset));
    if (!asset || !purchase || purchase.date <= date) return [];
    const message = `${asset.name} would be depreciated on ${longDay(date)}, but its cost isn't in the books until entry ${purchase.number}, of ${longDay(purchase.date)}. Its book value would be negative until then. Check its in-service date and that entry's date, or start with that entry's month, which catches up.`;
    return caution("before-funding", message, "month");
  }),
);

export const ASSET_CAUTIONS: readonly CautionCheck[] = [
  cautionOn(dispose, misdirectedProceeds),
  cautionOn(correctDisposal, misdirectedProceeds),
  depreciatedBeforeAcquired,
  fundingKept((books) => assetsOf(books).map(fundedOf)),
];
