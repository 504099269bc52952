import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { reach } from "./locked";
import { profitByProject, projectProfitAndLoss, projectToDate } from "./reports";
import { addProject, projectsExist, updateProject } from "./rules/commands";
import { byProject } from "./rules/division";

export const projects = {
  state: { projects: OrderedMap() },
  rules: [addProject, updateProject],
  entryGuards: [projectsExist],
  reports: [profitByProject, projectProfitAndLoss, projectToDate],
  tagging: { division: byProject },
  reach,
  carry,
  isUsed: (books) => !books.projects.isEmpty(),
} satisfies Subject;
