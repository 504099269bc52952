import { base64 } from "@scure/base";
import * as v from "valibot";
import type { Books } from "../../../books/books";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import { latestSignOff } from "../../checklist/rules/lapse";
import { SIGNERS, withWork, workOn, type SignOff } from "../../checklist/rules/model";
import { haveOneHolder, replacementOf } from "./holders";
import { keyField } from "./key-field";
import { isSignatureOf, labelOfKey, type VerifierKey } from "./keys";
import type { Act, Signature } from "./model";
import { statementOf } from "./statement";
import * as say from "./wording";

type ActOf<Name> = Act & { readonly of: Name };

/** What a signature takes from the record that it is for, and does to it. */
interface Signed extends Pick<Signature, "typedName" | "event" | "replacement"> {
  readonly mark?: (books: Books) => Books;
}

const NOTHING_TO_SIGN = [
  refusal(
    "nothing-to-sign",
    "There is no such record waiting for a signature. Make it again, with your key.",
  ),
];

function checkKeysDiffer(books: Books, { through, role }: ActOf<"signOff">, signer: VerifierKey): Refusal[] {
  if (role === "reviewer" && !latestSignOff(books, through, "preparer")?.signature) {
    const message =
      "These books require keys, and the preparer signed off without one. Have the preparer sign off again, with a key.";
    return [refusal("key-required", message)];
  }
  // Earlier sign-offs count too, or signing again with a spare key would free the first for the other role.
  const other = workOn(books.checklists, through).signOffs.find(
    (each) =>
      each.role !== role &&
      each.signature !== undefined &&
      haveOneHolder(books.signatures, each.signature.signer, signer),
  );
  if (!other) return [];
  const message = `These books require different keys for the preparer and the reviewer, and the holder of ${labelOfKey(signer)} has signed this period as its ${other.role}. Have someone else sign, with their own key.`;
  return [refusal("same-key", message)];
}

function signOffSigned(
  books: Books,
  act: ActOf<"signOff">,
  signature: Required<SignOff>["signature"],
): Signed | Refusal[] {
  const { signOffs } = workOn(books.checklists, act.through);
  const last = signOffs.last();
  if (last?.role !== act.role || last.signature) return NOTHING_TO_SIGN;
  const refusals = last.needsKey ? checkKeysDiffer(books, act, signature.signer) : [];
  if (refusals.length > 0) return refusals;
  const marked = { signOffs: signOffs.set(-1, { ...last, signature }) };
  return {
    typedName: last.name,
    mark: (now) => ({ ...now, checklists: withWork(now.checklists, act.through, marked) }),
  };
}

function eventSigned({ periods: { history } }: Books, act: ActOf<"lock" | "close">): Signed | Refusal[] {
  const last = history.last();
  if (last?.action !== act.of || last.through !== act.through) return NOTHING_TO_SIGN;
  return { typedName: last.stamp.by, event: history.size - 1 };
}

function replacementSigned({ signatures }: Books, signer: VerifierKey): Signed | Refusal[] {
  const last = signatures.replacements.last();
  if (last?.by === signer) return { typedName: last.stamp.by, replacement: signatures.replacements.size - 1 };
  return [refusal("wrong-key", "Only the new key can sign a replacement. Sign it with that key.")];
}

function recordSigned(books: Books, act: Act, signer: VerifierKey, after: string): Signed | Refusal[] {
  if (act.of === "signOff") return signOffSigned(books, act, { signer, after });
  return act.of === "replaceKey" ? replacementSigned(books, signer) : eventSigned(books, act);
}

/** Only the latest record of its kind can be signed. `append` gives this command, right after that record. */
export const sign = defineRule(
  "sign",
  {
    act: v.union([
      v.strictObject({ of: v.literal("signOff"), through: field.day, role: v.picklist(SIGNERS) }),
      v.strictObject({ of: v.picklist(["lock", "close"]), through: field.day }),
      v.strictObject({ of: v.literal("replaceKey") }),
    ]),
    place: v.strictObject({
      after: v.pipe(v.string(), v.regex(/^WB-[1-9]\d{0,6}-[0-9a-f]{64}$/, "isn't a checkpoint.")),
      at: field.name,
      by: field.memo,
    }),
    signer: keyField,
    // The last letter holds only two bits, so this leaves 64 bytes one spelling.
    signature: v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]{85}[AQgw]==$/, "isn't 64 bytes in base64.")),
  },
  (books, { act, place, signer, signature }) => {
    if (!isSignatureOf(statementOf(act, place), base64.decode(signature), signer)) {
      const message = `The key ${labelOfKey(signer)} didn't make this signature for this record.`;
      return [refusal("bad-signature", message, "signature")];
    }
    const replacement = replacementOf(books.signatures, signer);
    if (replacement) {
      const message = `The key ${labelOfKey(signer)} was replaced by ${labelOfKey(replacement.by)}, and signs nothing more. Use that key. If you didn't replace it, tell whoever relies on these books, and replace that key by yours.`;
      return [refusal("key-replaced", message)];
    }
    const signed = recordSigned(books, act, signer, place.after);
    if (Array.isArray(signed)) return signed;
    const { mark, ...facts } = signed;
    const made = books.signatures.made.push({ act, signer, place, ...facts });
    return {
      sentence: say.signed(books, { act, signer }),
      apply: (now) => ({ ...(mark?.(now) ?? now), signatures: { ...now.signatures, made } }),
    };
  },
  { since: 2 },
);
