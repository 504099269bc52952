/** Two like lines on a statement are two transactions. It is true of the keys of a line's parts, such as its fee, too. */
export function isBankKey(key: string): boolean {
  return key.startsWith("bank:");
}
