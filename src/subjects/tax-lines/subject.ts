import type { Subject } from "../subject";
import { taxLinesSection } from "./package";
import { taxLinesReport } from "./report";

export const taxLines = {
  reports: [taxLinesReport],
  packageSections: [taxLinesSection],
} satisfies Subject;
