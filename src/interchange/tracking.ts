import { sameIgnoringCase } from "../values/text";

/** What programs and people call the ways in which they divide their books. */
const TRACKING =
  /^(class|location|department|dept|division|cost cent(er|re)|profit cent(er|re)|business unit|segment|fund|program(me)?|grant|store|branch|region|site|territory|property|project|tracking( category| option)?( ?\d)?)$/i;

/** What QuickBooks Online and others put around such a name, as in "Class full name". */
const TRIMMINGS = /^\*|^item (?=class)|( full)? name$/gi;

/**
 * The name of the dimension that a heading or a tag stands for, if it is a usual one or that of one of the books'
 * `known` dimensions.
 */
export function dimensionNamed(heading: string, known: readonly string[] = []): string | undefined {
  const words = heading
    .replace(/[_-]|([a-z](?=[A-Z]))/g, "$1 ")
    .replace(/\s+/g, " ")
    .trim();
  const bare = words.replace(TRIMMINGS, "");
  const own = known.find((name) =>
    [heading.trim(), words, bare].some((each) => sameIgnoringCase(each, name)),
  );
  if (own !== undefined || !TRACKING.test(bare)) return own;
  return bare.charAt(0).toUpperCase() + bare.slice(1).toLowerCase();
}
