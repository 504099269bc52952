import type { Flow } from "../../../books/chart/model";
import type { Section } from "../../../books/chart/sections";

/** Where an account's section came from. One from the "books" or a "parent" needs no command. */
export type SectionBasis = "chosen" | "books" | "declared" | "parent" | "name";

export interface Classing {
  /** Undefined while nothing tells it for sure. */
  readonly section?: Section;
  readonly sectionBasis?: SectionBasis;
  /** Where the cash flows need more than the section, as for a current loan. */
  readonly flow?: Flow;
}

/** The section that the import must set, if any. */
export function sectionToSet({ section, sectionBasis }: Classing): Section | undefined {
  return sectionBasis === "books" || sectionBasis === "parent" ? undefined : section;
}
