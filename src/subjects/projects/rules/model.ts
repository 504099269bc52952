import type { OrderedMap } from "immutable";

export interface Project {
  readonly id: string;
  readonly name: string;
  /** Work done ahead of any order, whose cost is yet to be recovered. */
  readonly onSpec: boolean;
}

declare module "../../../books/books" {
  interface Books {
    readonly projects: OrderedMap<string, Project>;
  }
}
