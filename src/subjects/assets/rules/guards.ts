import { labelOf } from "../../../books/chart/model";
import { refusal } from "../../../books/refusal";
import type { AccountGuard, EntryGuard } from "../../../books/rule";
import { checkRunReversal, isPlainReversal } from "../../../books/registers/track";
import { trackOf } from "./figures";
import { assetsOf } from "./lookup";
import { isHeld, readAssetOrigin } from "./model";

/** Only a run can be reversed by itself. Anything else would part the register from the ledger. */
export const assetEntriesStayTrue: EntryGuard = (books, entry) => {
  const made = readAssetOrigin(entry.origin);
  const asset = made && books.assets.byId.get(made.id);
  if (!made || !asset || !isPlainReversal(entry)) return [];
  if (made.kind === "depreciation" && isHeld(asset))
    return checkRunReversal(books, trackOf(books, asset), entry);
  const advice = isHeld(asset) ? "amend the asset" : "correct or undo its disposal";
  const message = asset.isRemoved
    ? `${asset.name} was removed from the asset register, which took back its depreciation. Leave entry ${entry.reverses} as it is.`
    : `Reversing entry ${entry.reverses} would part the asset register from the ledger. Open ${asset.name} under Fixed assets, and ${advice}.`;
  return [refusal("irreversible", message, "entry")];
};

export const assetAccountsStayFit: AccountGuard = (books, account) => {
  const { code } = account;
  const before = books.chart.get(code);
  const users = assetsOf(books).filter((asset) =>
    [asset.costAccount, asset.accumulatedAccount, asset.expenseAccount].includes(code),
  );
  const isRecast = account.type !== before?.type || account.flow === "cash";
  const user = users.find((asset) => isRecast || (!account.active && isHeld(asset)));
  if (!user) return [];
  const message = isRecast
    ? `The asset register keeps ${user.name} in ${labelOf(account)}, so the account must keep its type and can't be cash. Amend or remove that asset first.`
    : `The asset register posts to ${labelOf(account)} for ${user.name}, so the account must stay active. Amend or dispose of that asset first.`;
  return [refusal("account-in-use", message)];
};
