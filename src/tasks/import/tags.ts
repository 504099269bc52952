import type { Books } from "../../books/books";
import { findDimension, findValue, spellingKey } from "../../books/dimensions/lookup";
import { PROJECT, type Tags } from "../../books/dimensions/model";
import type { SourceLine } from "../../interchange/source";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import { countOf, sameIgnoringCase } from "../../values/text";
import type { Remarks } from "./doubts";
import { asName } from "./marks";

/** One of the source's ways of dividing its books, such as its Class column. */
export interface PlannedDimension {
  /** The source's name for it, which is the key of its choice. */
  readonly source: string;
  /** Its name in the books. Undefined when it is left out. */
  readonly name?: string;
  /** As they will be spelled in the books, by their name in lower case. */
  readonly values: ReadonlyMap<string, string>;
}

/** By the source's name for a dimension: the name to give it in the books, or null to leave it out. */
export type DimensionChoices = ReadonlyMap<string, string | null>;

/** What programs print for a line that has no value. */
const NO_VALUE = /^\(?(not specified|unspecified|none|blank|untagged|n\/a|-+)\)?$/i;

/** Each name that a dimension of the books has or had, since a source goes on using the old one. */
export function dimensionNamesOf({ dimensions }: Books): string[] {
  return [...dimensions.values()].flatMap(({ name, spellings }) => [name, ...spellings]);
}

/** Puts the source's tags in the books' words. A value is the same whatever its case, and under any former name. */
export class TagReader {
  private readonly bySource = new Map<string, PlannedDimension & { values: Map<string, string> }>();

  constructor(
    private readonly books: Books,
    private readonly choices: DimensionChoices,
    private readonly remarks: Remarks,
  ) {}

  get dimensions(): PlannedDimension[] {
    return [...this.bySource.values()];
  }

  read({ tags = [], place }: SourceLine): Tags {
    const read = new Map<string, string>();
    for (const tag of tags) {
      const { name, values } = this.dimensionOf(asName(tag.name));
      const given = asName(tag.value);
      const value = name && (values.get(spellingKey(given)) ?? this.valueOf(name, given));
      if (!name || !value) continue;
      values.set(spellingKey(value), value);
      const other = read.get(name) ?? value;
      // QuickBooks can print a subclass both by itself and with its parents.
      if (!other.endsWith(value) && !value.endsWith(other)) {
        const message = `This row has two values of ${name}, ${other} and ${value}. Read only one of those columns as ${name}.`;
        this.remarks.note("problem", message, place);
      }
      read.set(name, other.length > value.length ? other : value);
    }
    const project = read.get(PROJECT);
    read.delete(PROJECT);
    return { project, dimensions: read.size > 0 ? Object.fromEntries(read) : undefined };
  }

  /** Says what became of each dimension, and of each choice. */
  finish(): void {
    for (const { source, name, values } of this.bySource.values()) {
      const count = countOf(values.size, "value");
      const what = name === PROJECT ? "each line's project" : `the dimension ${name}`;
      if (name === undefined) this.remarks.note("notice", `${source} is left out, as you chose.`);
      else if (values.size > 0) this.remarks.note("notice", `${source} is read as ${what}, with ${count}.`);
    }
    for (const source of this.choices.keys()) {
      if (this.bySource.has(spellingKey(source))) continue;
      this.remarks.note(
        "warning",
        `No line of the source has a ${source}, so the choice for it is not used.`,
      );
    }
  }

  private dimensionOf(source: string): PlannedDimension & { values: Map<string, string> } {
    const dimension = this.bySource.get(spellingKey(source)) ?? {
      source,
      name: this.nameOf(source),
      values: new Map<string, string>(),
    };
    this.bySource.set(spellingKey(source), dimension);
    return dimension;
  }

  private nameOf(source: string): string | undefined {
    const [, chosen = source] = [...this.choices].find(([each]) => sameIgnoringCase(each, source)) ?? [];
    if (chosen === null) return undefined;
    const wanted = asName(chosen) || source;
    if (sameIgnoringCase(wanted, PROJECT)) return PROJECT;
    const sibling = this.dimensions.find(({ name }) => sameIgnoringCase(name ?? "", wanted));
    return findDimension(this.books, wanted)?.name ?? sibling?.name ?? wanted;
  }

  private valueOf(name: string, given: string): string | undefined {
    const { books } = this;
    const dimension = findDimension(books, name);
    const isCalled = (text: string): boolean => sameIgnoringCase(text, given);
    const project = (): string | undefined =>
      (books.projects.get(given) ?? books.projects.find((each) => isCalled(each.id) || isCalled(each.name)))
        ?.id;
    const known = name === PROJECT ? project() : dimension && findValue(dimension, given);
    return known ?? (NO_VALUE.test(given) ? undefined : given);
  }
}

/** What adds the projects, dimensions and values that the tags need and the books lack. */
export function tagCommands(books: Books, all: readonly Tags[]): Command[] {
  const projects = new Set<string>();
  const added = new Map<string, Set<string>>();
  for (const { project, dimensions = {} } of all) {
    if (project !== undefined && !books.projects.has(project)) projects.add(project);
    for (const [name, value] of Object.entries(dimensions)) {
      const known = findDimension(books, name);
      if (known && findValue(known, value) !== undefined) continue;
      added.set(name, (added.get(name) ?? new Set<string>()).add(value));
    }
  }
  return [
    ...[...projects].map((id) => makeCommand({ do: "addProject", id, name: id })),
    ...[...added].map(([name, values]) => makeCommand({ do: "addDimension", name, values: [...values] })),
  ];
}
