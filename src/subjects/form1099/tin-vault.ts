import * as v from "valibot";
import { Refused } from "../../books/refusal";
import { parseJson } from "../../values/json";
import { decrypt, encrypt, encryptedFields, weaknessOf } from "../passphrase";

const FORMAT = "Witness Books TIN file 1";

const tinsShape = v.array(
  v.object({
    name: v.string(),
    type: v.picklist(["SSN", "EIN"]),
    digits: v.pipe(v.string(), v.regex(/^\d{9}$/)),
  }),
);
/** One person's or business's full taxpayer number. */
export type Tin = v.InferOutput<typeof tinsShape>[number];

const fileShape = v.object({ format: v.literal(FORMAT), ...encryptedFields });

/** The file's bytes. Names are encrypted along with the numbers. */
export async function sealTins(tins: readonly Tin[], passphrase: string): Promise<Uint8Array<ArrayBuffer>> {
  const weakness = weaknessOf(passphrase);
  if (weakness) throw new Refused("short-passphrase", weakness);
  const file = { format: FORMAT, ...(await encrypt(tins, passphrase)) };
  return new TextEncoder().encode(JSON.stringify(file, null, 2));
}

export async function openTins(bytes: Uint8Array, passphrase: string): Promise<Tin[]> {
  const file = v.safeParse(fileShape, parseJson(new TextDecoder().decode(bytes)));
  if (!file.success) {
    throw new Refused(
      "not-a-tin-file",
      "This isn't a TIN file that Witness Books saved. Choose another file.",
    );
  }
  return decrypt(file.output, passphrase, tinsShape);
}
