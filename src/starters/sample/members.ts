import { makeCommand } from "../../subjects/make-command";
import type { CommandNamed } from "../../subjects/registry";
import { addDays } from "../../values/day";
import { CHECKING, on, pair, post, type Dated } from "./year";

const AVERY = { name: "Avery Sample", capital: "3110", distributions: "3210", guaranteedPayments: "7500" };
const JORDAN = { name: "Jordan Example", capital: "3120", distributions: "3220", guaranteedPayments: "7510" };

const MEMBERS = [
  { ...AVERY, paidIn: 24_000_00n, drawn: 12_000_00n },
  { ...JORDAN, paidIn: 16_000_00n, drawn: 8_000_00n },
];

function rename(code: string, name: string): Dated {
  return { day: on(1, 1), command: makeCommand({ do: "renameAccount", code, name }) };
}

function shares(avery: string, jordan: string): CommandNamed<"setMembers">["members"] {
  return [
    { ...AVERY, share: avery },
    { ...JORDAN, share: jordan },
  ];
}

/** Two members, who own 60% and 40%, and agree in December to share the next year equally. */
export function members(): Dated[] {
  const account = {
    code: JORDAN.guaranteedPayments,
    name: `Guaranteed payments, ${JORDAN.name}`,
    type: "expense",
    section: "operatingExpense",
  } as const;
  const payment = pair(JORDAN.guaranteedPayments, CHECKING, 1_500_00n);
  return [
    rename("2800", "Due to members"),
    rename("3100", "Members' capital"),
    rename("3200", "Members' distributions"),
    rename(AVERY.guaranteedPayments, `Guaranteed payments, ${AVERY.name}`),
    { day: on(1, 1), command: makeCommand({ do: "addAccount", ...account }) },
    { day: on(1, 1), command: makeCommand({ do: "setMembers", members: shares("60", "40") }) },
    ...MEMBERS.flatMap(({ name, capital, distributions, paidIn, drawn }) => [
      { day: on(1, 1), command: makeCommand({ do: "addParty", name, roles: ["member"] }) },
      rename(capital, `Capital, ${name}`),
      rename(distributions, `Distributions, ${name}`),
      post(on(1, 2), `Capital contribution, ${name}`, pair(CHECKING, capital, paidIn), { party: name }),
      ...[on(6, 13), on(9, 12), on(12, 19)].map((day) =>
        post(day, `Distribution, ${name}`, pair(distributions, CHECKING, drawn), { party: name }),
      ),
    ]),
    ...[on(6, 13), on(9, 12)].map((day) =>
      post(day, `Site supervision, ${JORDAN.name}`, payment, { party: JORDAN.name }),
    ),
    {
      day: on(12, 19),
      command: makeCommand({ do: "setMembers", from: addDays(on(12, 31), 1), members: shares("50", "50") }),
    },
  ];
}
