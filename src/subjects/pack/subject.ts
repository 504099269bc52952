import type { Subject } from "../subject";
import { carry } from "./carry";
import { commentary } from "./commentary";
import { packCover } from "./cover";
import { ratios } from "./ratios/report";
import { setCommentary } from "./rules/commentary";
import { removeCovenant, setCovenant, setRatioAccounts } from "./rules/covenants";
import { NO_PACKS } from "./rules/model";
import { removePack, setPack } from "./rules/packs";
import { summary } from "./summary";

export const pack = {
  state: { packs: NO_PACKS },
  rules: [setPack, removePack, setCovenant, removeCovenant, setRatioAccounts, setCommentary],
  reports: [summary, ratios, commentary, packCover],
  carry,
} satisfies Subject;
