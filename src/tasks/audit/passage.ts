/** A titled list, of which a reader is shown only so many lines. */
export interface Passage {
  readonly title: string;
  readonly lines: readonly string[];
}

/** At most so many lines, and then how many more there are. */
export function firstLines({ lines }: Passage, most: number): string[] {
  const more = lines.length - most;
  return more > 0 ? [...lines.slice(0, most), `And ${more.toLocaleString("en-US")} more.`] : [...lines];
}
