import type { Subject } from "../subject";
import { taxLinesReport } from "./report";

export const taxLines = {
  reports: [taxLinesReport],
} satisfies Subject;
