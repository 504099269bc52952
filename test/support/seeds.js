/** The seeds of a property test: a few, unless `npm run audit` or you ask for others. */
export function seedsOf(usualCount, usualFirst = 1) {
  const first = Number(process.env.WB_FIRST_SEED ?? usualFirst);
  return Array.from({ length: Number(process.env.WB_SEEDS ?? usualCount) }, (_, index) => first + index);
}
