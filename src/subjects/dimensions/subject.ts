import { addDimension } from "../../books/dimensions/add";
import { retag, splitLine } from "../../books/dimensions/retag";
import { requireDimension, updateDimension, updateDimensionValue } from "../../books/dimensions/update";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { dimensionSections } from "./package";
import { profitAndLossBy } from "./report";

/** Tags are on the lines of every subject and in the index, so their rules are in src/books/dimensions/. */
export const dimensions = {
  rules: [addDimension, updateDimension, updateDimensionValue, requireDimension, retag, splitLine],
  reports: [profitAndLossBy],
  packageSections: [dimensionSections],
  carry,
  isUsed: (books) => !books.dimensions.isEmpty(),
} satisfies Subject;
