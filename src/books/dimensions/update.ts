import * as v from "valibot";
import { gather } from "../../values/lists";
import type { Books } from "../books";
import { unknownAccount } from "../chart/checks";
import { ancestorsOf, labelOf } from "../chart/model";
import * as field from "../fields";
import { refusal } from "../refusal";
import { defineRule, NOTHING_DUE } from "../rule";
import { unknownDimension } from "./checks";
import { findDimension, findValue, noSuchValue, spellingKey } from "./lookup";
import type { Dimension } from "./model";
import { checkDimensionName, checkValueName } from "./names";
import { withCurrentTags } from "./parts";
import { withRetagged } from "./retagging";
import * as say from "./wording";

function withDimension(books: Books, before: Dimension, after: Dimension): Books {
  const dimensions = books.dimensions.mapEntries(([name, each]) =>
    each === before ? [after.name, after] : [name, each],
  );
  return { ...books, dimensions };
}

/** A rename changes no figure, so it reaches the entries of locked and closed periods too. */
function withEntriesRespelled(books: Books, former: string, name: string): Books {
  if (name === former) return books;
  const respelled = gather(books.entries.toArray(), (entry) => {
    const lines = withCurrentTags(books, entry.lines);
    return lines === entry.lines ? [] : [{ ...entry, lines }];
  });
  return withRetagged(books, respelled);
}

const changes = { name: v.optional(field.name), active: v.optional(v.boolean()) };

export const updateDimension = defineRule(
  "updateDimension",
  { dimension: field.name, ...changes },
  (books, command) => {
    const before = findDimension(books, command.dimension);
    if (!before) return [unknownDimension(command.dimension, "dimension")];
    const { name = before.name, active = before.active } = command;
    if (name === before.name && active === before.active) return NOTHING_DUE;
    const refusals = checkDimensionName(books, name, before);
    if (refusals.length > 0) return refusals;
    const after = { ...before, name, active, spellings: before.spellings.add(spellingKey(name)) };
    return {
      sentence: say.changed(books, { what: "the dimension", before, after }),
      apply: (now) => withEntriesRespelled(withDimension(now, before, after), before.name, name),
    };
  },
  { since: 2 },
);

export const updateDimensionValue = defineRule(
  "updateDimensionValue",
  { dimension: field.name, value: field.name, ...changes },
  (books, command) => {
    const dimension = findDimension(books, command.dimension);
    if (!dimension) return [unknownDimension(command.dimension, "dimension")];
    const value = findValue(dimension, command.value);
    if (value === undefined) {
      return [refusal("unknown-dimension", noSuchValue(dimension, command.value), "value")];
    }
    const { values, places, retired } = dimension;
    const place = values.indexOf(value);
    const before = { name: value, active: !retired.has(place) };
    const { name = before.name, active = before.active } = command;
    if (name === before.name && active === before.active) return NOTHING_DUE;
    const refusals = checkValueName(dimension, name, "name", value);
    if (refusals.length > 0) return refusals;
    const changed = {
      ...dimension,
      values: values.map((each) => (each === value ? name : each)),
      places: places.set(spellingKey(name), place),
      retired: active ? retired.remove(place) : retired.add(place),
    };
    return {
      sentence: say.changed(books, { what: dimension.name, before, after: { name, active } }),
      apply: (now) => withEntriesRespelled(withDimension(now, dimension, changed), value, name),
    };
  },
  { since: 2 },
);

/** It is for new lines. Those that are posted stay as they are. */
export const requireDimension = defineRule(
  "requireDimension",
  { account: field.name, dimension: field.name, required: v.optional(v.boolean(), true) },
  (books, { required, ...command }) => {
    const [account, dimension] = [books.chart.get(command.account), findDimension(books, command.dimension)];
    if (!account) return [unknownAccount(command.account, "account")];
    if (!dimension) return [unknownDimension(command.dimension, "dimension")];
    const { name, requiredOn } = dimension;
    if (required === requiredOn.has(account.code)) {
      const parent = ancestorsOf(books.chart, account).find(({ code }) => requiredOn.has(code));
      if (required || !parent) return NOTHING_DUE;
      const message = `${labelOf(account)} requires ${name} because ${labelOf(parent)} does. Lift the requirement there.`;
      return [refusal("bad-field", message, "account")];
    }
    const changed = required ? requiredOn.add(account.code) : requiredOn.remove(account.code);
    return {
      sentence: say.required(books, { account, name, required }),
      apply: (now) => withDimension(now, dimension, { ...dimension, requiredOn: changed }),
    };
  },
  { since: 2 },
);
