import type { Subject } from "../subject";
import { adjustingEntries } from "./adjusting-entries";
import { workingTrialBalance } from "./working-trial-balance";

export const adjustments = {
  reports: [workingTrialBalance, adjustingEntries],
} satisfies Subject;
