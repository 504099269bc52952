import { List } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { recordImport, undoImport } from "./rules/commands";

export const imports = {
  state: { imports: List() },
  rules: [recordImport, undoImport],
  carry,
} satisfies Subject;
