import * as v from "valibot";
import { cleanText } from "../../../values/text";
import { isVerifierKey } from "./keys";

const LONGEST = 254;

/** A verifier key in a command. Its name is held to 200 characters, as other names are. */
export const keyField = v.pipe(
  v.string(),
  v.check(
    (text) => text.length <= LONGEST && text === cleanText(text) && isVerifierKey(text),
    "isn't a verifier key. Copy all of it: a name, a plus, eight letters and digits, a plus, and 44 characters.",
  ),
);
