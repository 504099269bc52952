import type { Format } from "../../../books/formats";
import { wording } from "../../../books/wording";
import type { Day } from "../../../values/day";

export const retired = wording(
  (through: Day, spell) =>
    `Retired this workbook. The books go on in a new one, from the balances of ${spell.day(through)}`,
);

export const begun = wording(
  (through: Day, spell) =>
    `Rolled forward from another workbook, after its close through ${spell.day(through)}`,
);

export const formatCarried = wording(
  (format: Format) => `The carried records that follow were first recorded in format ${format}`,
);

export const entryCarried = wording(() => "Carried an entry from the earlier workbook");

export const closeCarried = wording(
  (through: Day, spell) => `Carried the close through ${spell.day(through)}`,
);

export const keysCarried = wording(
  (count: number, spell) => `Carried ${spell.count(count, "key")} from the earlier workbook`,
);

export const restatementCarried = wording(() => "Carried the earlier workbook's disclosure of a restatement");

export const finished = wording(() => "Finished rolling forward. Later records were made in this workbook");
