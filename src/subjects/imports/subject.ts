import { List } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { recordImport } from "./rules/record";
import { undoImport } from "./rules/undo";

export const imports = {
  state: { imports: List() },
  rules: [recordImport, undoImport],
  carry,
} satisfies Subject;
