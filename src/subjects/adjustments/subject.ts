import type { Subject } from "../subject";
import { adjustingEntries } from "./adjusting-entries";
import { adjustmentSections } from "./package";
import { workingTrialBalance } from "./working-trial-balance";

export const adjustments = {
  reports: [workingTrialBalance, adjustingEntries],
  packageSections: [adjustmentSections],
} satisfies Subject;
