import * as v from "valibot";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { checkMayReplace } from "../input-checks/replacement";
import { isSameKey, replacementOf } from "./holders";
import { keyField } from "./key-field";
import * as say from "./wording";

/**
 * A lost key can't sign for its successor, so anyone who can post may write this. It therefore grants nothing:
 * it stops the old key, and makes the two count as one person's.
 */
export const replaceKey = defineRule(
  "replaceKey",
  { old: keyField, by: keyField, reason: field.reason },
  (books, command, ifNew) => {
    const { old, by } = command;
    if (isSameKey(old, by)) return [refusal("same-key", "A key can't replace itself. Make a new one.", "by")];
    if (replacementOf(books.signatures, old)?.by === by) return NOTHING_DUE;
    const refusals = ifNew(() => checkMayReplace(books.signatures, old, by));
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.keyReplaced(books, command),
      apply(now, { stamp }) {
        const replacements = now.signatures.replacements.push({ ...command, stamp });
        return { ...now, signatures: { ...now.signatures, replacements } };
      },
    };
  },
  { since: 2 },
);

/** Anyone who can post can switch it off, so that takes a reason, and every reader is told. */
export const requireDifferentKeys = defineRule(
  "requireDifferentKeys",
  { required: v.boolean(), reason: field.optionalMemo },
  (books, command) => {
    const { required, reason } = command;
    if (required === books.checklists.requiresKeys) return NOTHING_DUE;
    if (!required && !reason?.trim()) {
      return [refusal("no-reason", "Give a reason. Whoever verifies the books will see it.", "reason")];
    }
    return {
      sentence: say.requirementChanged(books, command),
      apply: (now, { stamp }) => ({
        ...now,
        checklists: { ...now.checklists, requiresKeys: required },
        signatures: {
          ...now.signatures,
          requirements: now.signatures.requirements.push({ ...command, stamp }),
        },
      }),
    };
  },
  { since: 2 },
);
