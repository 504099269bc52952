import type { Subject } from "../subject";
import { taxLinesSection } from "./package";
import { taxLinesReport } from "./report";

export const taxLines = {
  reports: [taxLinesReport],
  packageSections: [taxLinesSection],
  isUsed: (books) => books.chart.some(({ taxLine }) => taxLine !== undefined),
} satisfies Subject;
