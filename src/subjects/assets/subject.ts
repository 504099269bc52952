import type { Subject } from "../subject";
import { carry } from "./carry";
import { assetsTie, depreciationPosted } from "./checklist";
import { depreciation } from "./formulas";
import { depreciationWaiting } from "./home";
import { ASSET_CAUTIONS } from "./input-checks/cautions";
import { reach } from "./locked";
import { assetSections } from "./package";
import { fixedAssets, assetTaxBasis } from "./register-reports";
import { assetRollForward } from "./roll-forward-report";
import { addAsset } from "./rules/add";
import { amendAsset, removeAsset } from "./rules/amend";
import { depreciate } from "./rules/depreciate";
import { assetsHoldTheirTags, setAssetDimensions } from "./rules/dimensions";
import { correctDisposal, dispose, undoDisposal } from "./rules/dispose";
import { assetAccountsStayFit, assetEntriesStayTrue } from "./rules/guards";
import { accumulatedAccounts } from "./rules/lookup";
import { retagAsset } from "./rules/tags";
import { NO_ASSETS } from "./rules/model";
import { ASSET_ORIGINS } from "./rules/origins";

export const assets = {
  state: { assets: NO_ASSETS },
  rules: [
    addAsset,
    amendAsset,
    retagAsset,
    setAssetDimensions,
    removeAsset,
    depreciate,
    dispose,
    correctDisposal,
    undoDisposal,
  ],
  origins: ASSET_ORIGINS,
  entryGuards: [assetEntriesStayTrue],
  accountGuards: [assetAccountsStayFit],
  tagging: assetsHoldTheirTags,
  cautions: ASSET_CAUTIONS,
  reports: [fixedAssets, assetRollForward, assetTaxBasis],
  packageSections: [assetSections],
  checklistItems: [depreciationPosted, assetsTie],
  contraAccounts: accumulatedAccounts,
  homeItems: [depreciationWaiting],
  formulas: { DEPRECIATION: { ...depreciation, mostArguments: 6 } },
  reach,
  carry,
  isUsed: (books) => books.assets !== NO_ASSETS,
} satisfies Subject;
