// What the pane may use.
export { BASIS_WORDS } from "./basis-words";
export { depreciationWaiting } from "./home";
export { assetTieOuts, positionOf } from "./positions";
export { basisOf } from "./queries";
export { acquiredOn, originalCost, trackOf } from "./rules/figures";
export { assetsOf, findAsset } from "./rules/lookup";
export { BASIS_RULES, disposalOf, isHeld, type Asset, type BasisRule, type Disposal } from "./rules/model";
export { nextTag } from "./rules/tags";
