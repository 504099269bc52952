import type { Subject } from "../subject";
import { cashFlowStatement } from "./statement";

export const cashFlow = {
  reports: [cashFlowStatement],
} satisfies Subject;
