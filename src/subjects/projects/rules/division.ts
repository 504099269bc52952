import { sameIgnoringCase, shorten } from "../../../values/text";
import type { Books } from "../../../books/books";
import type { Division } from "../../../books/dimensions/hooks";
import { PROJECT } from "../../../books/dimensions/model";

/** Ids may differ only in letter case and names may repeat, so anything but an exact id must fit one project alone. */
function idOf({ projects }: Books, text: string): string | undefined {
  if (projects.has(text)) return text;
  const fitting = projects.filter(
    ({ id, name }) => sameIgnoringCase(id, text) || sameIgnoringCase(name, text),
  );
  return fitting.size === 1 ? fitting.first()?.id : undefined;
}

export const byProject: Division = {
  name: PROJECT,
  valuesOf: ({ projects }) => [...projects.keys()],
  find: idOf,
  whyUnknown: (text) => `There is no project “${shorten(text, 60)}”. Check its id under Projects.`,
  labelOf: ({ projects }, id) => projects.get(id)?.name ?? id,
};
