import { checkpointText } from "../../src/journal/checkpoint";
import type { Tip } from "../../src/journal/tip";
import type { Delivery } from "../../src/tasks/audit/delivery";

/** A file whose Journal is sound. */
export interface Source {
  readonly tip: Tip;
  /** Only for saying where in the Journal an entry stands. No figure is taken from it. */
  readonly delivery: Delivery;
  /** The verdict's, which every printed page repeats. */
  readonly headline: string;
  readonly isPackage: boolean;
}

/** The small print under every statement. */
export function provenance({ tip, headline }: Source): string {
  return `Rebuilt from the Journal at checkpoint ${checkpointText(tip.checkpoint)}. Verdict on the file: ${headline}.`;
}
