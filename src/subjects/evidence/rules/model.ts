import { Map } from "immutable";
import type { Money } from "../../../values/money";
import type { Versions } from "../../../values/versions";
import type { Stamp } from "../../../books/stamp";

/** A supporting document. The file itself stays outside the workbook. */
export interface Receipt {
  /** From 1, in the order recorded. */
  readonly id: number;
  readonly entry: number;
  readonly name: string;
  readonly link?: string;
  /** Of the file's bytes, in lower-case hex. */
  readonly sha256?: string;
  readonly stamp: Stamp;
}

/** A threshold that is left out asks for nothing. */
export interface Thresholds {
  readonly receiptsOver?: Money;
  readonly capitalizeOver?: Money;
}

/** Why an entry has no receipt, or why its large expense needs nothing more. */
export const QUERIES = ["receipt", "expense"] as const;
export type Query = (typeof QUERIES)[number];

export interface Answer {
  readonly text: string;
  readonly stamp: Stamp;
}

export interface Evidence {
  /** By entry number, without those that were removed. */
  readonly receipts: Map<number, readonly Receipt[]>;
  readonly lastId: number;
  readonly thresholds: Versions<Thresholds>;
  /** By entry number. */
  readonly answers: Map<number, Readonly<Partial<Record<Query, Answer>>>>;
  /** By account code: whether its large expenses are flagged, where someone has said. */
  readonly watched: Map<string, boolean>;
}

export const NO_EVIDENCE: Evidence = {
  receipts: Map(),
  lastId: 0,
  thresholds: [],
  answers: Map(),
  watched: Map(),
};

declare module "../../../books/books" {
  interface Books {
    readonly evidence: Evidence;
  }
}
