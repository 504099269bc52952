import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import { findEntry, sourceOf, unknownEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { shares } from "../../../books/entries/dealing";
import { allowancesOf } from "../../../books/entries/origins";
import { checkDealing } from "./checks";
import { dealingOf, findMethod, partiesIn } from "./lookup";
import * as say from "./wording";

/** It changes no amount, so a lock or a close doesn't stop it. An entry and its reversals change together. */
export const setParties = defineRule(
  "setParties",
  {
    entry: field.entryReference,
    party: v.nullish(field.name),
    parties: v.optional(shares),
    method: v.nullish(field.name),
  },
  (books, command) => {
    const found = findEntry(books, command.entry);
    if (!found) return [unknownEntry(command.entry, "entry")];
    const { original } = sourceOf(books, found);
    if (original.closing) {
      const message = `Entry ${original.number} closed a period, so it was with nobody. Choose another entry.`;
      return [refusal("closing-entry", message, "entry")];
    }
    const isNaming = command.party !== undefined || command.parties !== undefined;
    const { whyPartyIsFixed } = allowancesOf(books, original);
    if (isNaming && whyPartyIsFixed) {
      return [refusal("party-fixed", `Entry ${original.number} ${whyPartyIsFixed}`, "party")];
    }
    const before = dealingOf(books, original);
    const named = { party: command.party ?? undefined, parties: command.parties };
    const method = field.changed(command.method, before.method);
    const after = { ...(isNaming ? named : before), method };
    if (canonicalJson(after) === canonicalJson(before)) return NOTHING_DUE;
    const refusals = checkDealing(books, original, { ...named, method });
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.dealingSet(books, {
        entry: original.number,
        parties: partiesIn(books, after),
        method: findMethod(books, after.method),
      }),
      apply: (now) => ({
        ...now,
        parties: { ...now.parties, dealings: now.parties.dealings.set(original.number, after) },
      }),
    };
  },
);
