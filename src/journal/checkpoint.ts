import type { Day } from "../values/day";
import { HASH_PREFIX } from "./chain";

/** How many rows the Journal has, and the last one's hash, which pins them all. */
export interface Checkpoint {
  readonly rows: number;
  readonly hash: string;
}

export function checkpointText({ rows, hash }: Checkpoint): string {
  return `WB-${rows}-${hash.slice(HASH_PREFIX.length)}`;
}

/** Finds the checkpoint in some text, such as a line of an email. */
export function parseCheckpoint(text: string): Checkpoint | undefined {
  const [, rows, hex] = /\bWB-([1-9]\d{0,6})-([0-9a-f]{64})\b/i.exec(text) ?? [];
  return rows && hex ? { rows: Number(rows), hash: HASH_PREFIX + hex.toLowerCase() } : undefined;
}

/** With the last day of the period that goes with it, from which a later comparison measures “dated back”. */
export function checkpointWithDay(checkpoint: Checkpoint, to: Day): string {
  return `${checkpointText(checkpoint)} to ${to}`;
}

/** What follows a checkpoint as its day, whether or not it is one. */
export function dayAfterCheckpoint(text: string): string | undefined {
  return /[0-9a-f]{64}\s+to\s+(\d[\d/-]*)/i.exec(text)?.[1];
}
