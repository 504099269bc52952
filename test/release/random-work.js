/**
 * Gives random commands to a Journal, and keeps those that are accepted. `product` has the `append` and the makers
 * of a release or of main.
 */
export function afterRandomWork(product, journal, { dice, clerk, steps, withKeys }) {
  const makers = product.SUBJECTS.flatMap(({ commands }) => Object.entries(commands));
  const weighted = makers.flatMap(([name, [weight, make]]) =>
    Array(Math.ceil(weight * 5)).fill({ name, make }),
  );
  let { tip } = journal;
  const rows = [...journal.rows];
  for (let step = 0; step < steps; step++) {
    const { name, make } = dice.pick(weighted);
    const key = withKeys ? dice.maybe(50, `key ${rows.length}`) : undefined;
    const command = JSON.parse(JSON.stringify({ do: name, ...make(tip.books, dice), key }));
    const result = product.finish(product.append(tip, [command], clerk));
    if (!result.ok) continue;
    tip = result.tip;
    rows.push(...result.rows);
  }
  return { tip, rows };
}
