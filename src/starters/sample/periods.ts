import { makeCommand } from "../../subjects/make-command";
import { on, type Dated } from "./year";

export function periods(): Dated[] {
  return [
    {
      day: on(4, 10),
      command: makeCommand({ do: "lock", through: on(3, 31), reason: "First quarter reviewed" }),
    },
    {
      day: on(7, 10),
      command: makeCommand({ do: "lock", through: on(6, 30), reason: "Second quarter reviewed" }),
    },
  ];
}
