import * as v from "valibot";
import { gather } from "../../../values/lists";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type EntryGuard } from "../../../books/rule";
import * as say from "./wording";

export const addProject = defineRule(
  "addProject",
  { id: field.name, name: field.name, onSpec: field.flag },
  (books, { id, name, onSpec = false }) => {
    const holder = books.projects.get(id);
    if (holder) {
      return [
        refusal("duplicate", `The id ${id} already belongs to “${holder.name}”. Choose another.`, "id"),
      ];
    }
    return {
      sentence: say.added(books, { id, name, onSpec }),
      apply: (now) => ({ ...now, projects: now.projects.set(id, { id, name, onSpec }) }),
    };
  },
);

export function unknownProject(id: string, at: string): Refusal {
  return refusal(
    "unknown-project",
    `There is no project “${id}”. Check its id, or add the project first.`,
    at,
  );
}

export const updateProject = defineRule(
  "updateProject",
  { id: field.name, name: v.optional(field.name), onSpec: v.optional(v.boolean()) },
  (books, command) => {
    const before = books.projects.get(command.id);
    if (!before) return [unknownProject(command.id, "id")];
    const { id, name = before.name, onSpec = before.onSpec } = command;
    if (name === before.name && onSpec === before.onSpec) return NOTHING_DUE;
    return {
      sentence: say.changed(books, { id, name, onSpec }),
      apply: (now) => ({ ...now, projects: now.projects.set(id, { id, name, onSpec }) }),
    };
  },
);

export const projectsExist: EntryGuard = ({ projects }, entry) =>
  gather(entry.lines, ({ project }, index) =>
    project === undefined || projects.has(project) ? [] : [unknownProject(project, `lines.${index}.project`)],
  );
