import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { addProject, projectsExist, updateProject } from "./rules/commands";

export const projects = {
  state: { projects: OrderedMap() },
  rules: [addProject, updateProject],
  entryGuards: [projectsExist],
} satisfies Subject;
