import type { Subject } from "../subject";
import { cashFlowSections } from "./package";
import { cashFlowStatement } from "./statement";

export const cashFlow = {
  reports: [cashFlowStatement],
  packageSections: [cashFlowSections],
} satisfies Subject;
