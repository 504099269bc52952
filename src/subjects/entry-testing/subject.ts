import type { Subject } from "../subject";
import { entryTestingReport } from "./report";

export const entryTesting = {
  reports: [entryTestingReport],
} satisfies Subject;
