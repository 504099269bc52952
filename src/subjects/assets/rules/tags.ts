import * as v from "valibot";
import type { Books } from "../../../books/books";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { findAsset, unknownAsset } from "./lookup";
import { withAsset, type Asset } from "./model";
import * as say from "./wording";

const TAG = /^[A-Za-z0-9_./-]{1,32}$/;

/** An asset may take back one of its own old tags, but never another's. */
export function checkTag(books: Books, { id, tag }: Asset): Refusal[] {
  if (tag === undefined) return [];
  if (!TAG.test(tag)) {
    const message =
      "A tag has up to 32 letters, digits and the signs - _ . / with no spaces. Write it like FA-0001.";
    return [refusal("bad-field", message, "tag")];
  }
  const holder = books.assets.byId.get(books.assets.tags.get(tag.toLowerCase()) ?? "");
  if (!holder || holder.id === id) return [];
  const message = `The tag ${tag} was given to ${holder.name}, and a tag is never reused, so that an old label can't point at the wrong thing. Choose another, such as ${nextTag(books)}.`;
  return [refusal("duplicate", message, "tag")];
}

/** The first tag of the form FA-0001 that was never given. */
export function nextTag({ assets }: Books): string {
  for (let number = 1; ; number++) {
    const tag = `FA-${String(number).padStart(4, "0")}`;
    if (!assets.tags.has(tag.toLowerCase())) return tag;
  }
}

/** Left out keeps the tag or the serial number, and null clears it. */
export const retagAsset = defineRule(
  "retagAsset",
  { asset: field.name, tag: v.nullish(field.name), serial: v.nullish(field.name) },
  (books, command) => {
    const before = findAsset(books, command.asset);
    if (!before) return [unknownAsset(command.asset)];
    const { tag = before.tag, serial = before.serial } = command;
    const after = { ...before, tag: tag ?? undefined, serial: serial ?? undefined };
    if (after.tag === before.tag && after.serial === before.serial) return NOTHING_DUE;
    const refusals = checkTag(books, after);
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.labeled(books, after),
      apply: (now) => ({ ...now, assets: withAsset(now.assets, after) }),
    };
  },
);
