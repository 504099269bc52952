import type { Format } from "../formats";
import { wording } from "../wording";
import type { Company } from "./model";

export const started = wording(
  ({ name, currency }: Pick<Company, "name" | "currency">) => `Started the books of ${name}, in ${currency}`,
);

export const upgraded = wording(
  (format: Format) => `Upgraded the books to format ${format}. Earlier records stay as they were`,
);
