import { wording } from "../../../books/wording";
import type { Import } from "./model";

export const imported = wording(
  ({ number, name, first, last }: Import, spell) =>
    `Import ${number}: ${spell.count(last - first + 1, "entry", "entries")} from ${name}`,
);

export const undone = wording(({ number, name }: Import) => `Undid import ${number}, from ${name}`);
