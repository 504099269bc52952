import { wording } from "../../../books/wording";
import type { Project } from "./model";

export const added = wording(({ id, name }: Project) => `Added the project ${name} (${id})`);

export const changed = wording(
  ({ id, name, onSpec }: Project) =>
    `Changed the project ${id}: ${name}, ${onSpec ? "on spec" : "not on spec"}`,
);
