/**
 * Every format of the Journal, oldest first. A record is judged by the rules of the format that it was written
 * in, so a change to what a command posts, refuses or says needs a format that isn't released yet.
 */
export const FORMATS = [1, 2] as const;

export type Format = (typeof FORMATS)[number];

/** The format that this version writes. */
export const LATEST_FORMAT: Format = FORMATS.reduce((_, later) => later);

export function isFormat(value: unknown): value is Format {
  return FORMATS.some((format) => format === value);
}
