import { OrderedMap } from "immutable";
import type { Subject } from "../subject";

export const holds = {
  state: { holds: OrderedMap() },
} satisfies Subject;
