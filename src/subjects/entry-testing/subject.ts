import type { Subject } from "../subject";
import { entryTestingSection } from "./package";
import { entryTestingReport } from "./report";

export const entryTesting = {
  reports: [entryTestingReport],
  packageSections: [entryTestingSection],
} satisfies Subject;
