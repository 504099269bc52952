import { base64 } from "@scure/base";
import type { Accepted } from "../../books/decision";
import { refusal, type Refusal } from "../../books/refusal";
import type { CheckedCommand } from "../../books/rule";
import { gather } from "../../values/lists";
import type { Signer } from "../checklist/rules/model";
import { signText, type SigningKey } from "./rules/keys";
import type { Act, Place } from "./rules/model";
import { sign } from "./rules/sign";
import { statementOf } from "./rules/statement";

/** What a key would sign of a command. Undefined for a command that takes no signature. */
export function actOf({ records: [first] }: Accepted): Act | undefined {
  if (!first || !("note" in first)) return undefined;
  const { kind: of, fields } = first.note;
  const through = String(fields.through);
  if (of === "signOff") return { of, through, role: fields.role as Signer };
  if (of === "lock" || of === "close") return { of, through };
  return of === "replaceKey" ? { of } : undefined;
}

export function signCommand(act: Act, place: Place, key: SigningKey): CheckedCommand {
  const signature = base64.encode(signText(statementOf(act, place), key));
  return sign.command({ act, place, signer: key.verifier, signature });
}

function checkMayGoUnsigned(command: Accepted): Refusal[] {
  const of = actOf(command)?.of;
  if (of === "replaceKey") {
    return [refusal("key-required", "A replacement must be signed with the new key. Sign it with that key.")];
  }
  if (of !== "signOff" || !command.books.checklists.requiresKeys) return [];
  return [refusal("key-required", "These books require a key for each sign-off. Sign it with your key.")];
}

function checkNotSignature({ records: [first] }: Accepted): Refusal[] {
  if (!first || !("note" in first) || first.note.kind !== sign.name) return [];
  const message =
    "A signature can't be given as a command. Give the sign-off, lock or close itself, with your key.";
  return [refusal("bad-signature", message)];
}

/** Why new commands can't be posted together with that key, or with none. A key signs only the last of them. */
export function checkSigning(commands: readonly Accepted[], key: SigningKey | undefined): Refusal[] {
  const unsigned = key ? commands.slice(0, -1) : commands;
  return [...gather(commands, checkNotSignature), ...gather(unsigned, checkMayGoUnsigned)];
}
