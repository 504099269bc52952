import { wording } from "../wording";
import type { Dimension } from "./model";

export const added = wording(({ name, values }: Dimension) => `Added to ${name}: ${values.join(", ")}`);
