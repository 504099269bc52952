import { ROLES, type Role } from "../books/chart/role-list";
import { makeCommand } from "../subjects/make-command";
import type { Command } from "../subjects/registry";
import { accounts, FINANCING, group, OPERATING } from "./accounts";
import { COMMON_ACCOUNTS } from "./common-accounts";

export const STARTER_KINDS = ["soleProprietor", "partnership", "corporation"] as const;
export type StarterKind = (typeof STARTER_KINDS)[number];

const OWNERS_ACCOUNTS: Record<StarterKind, readonly Command[]> = {
  soleProprietor: [
    ...accounts("capital", [["3110", "Owner's capital"]]),
    ...accounts("distributions", [["3210", "Owner's draws"]]),
  ],
  partnership: [
    ...accounts("currentLiability", [["2800", "Due to partners", FINANCING]]),
    ...group(
      "capital",
      ["3100", "Partners' capital"],
      [
        ["3110", "Capital, first partner"],
        ["3120", "Capital, second partner"],
      ],
    ),
    ...group(
      "distributions",
      ["3200", "Partners' distributions"],
      [
        ["3210", "Distributions, first partner"],
        ["3220", "Distributions, second partner"],
      ],
    ),
    ...accounts("operatingExpense", [["7500", "Guaranteed payments"]]),
  ],
  corporation: [
    ...accounts("currentLiability", [
      ["2600", "Income tax payable"],
      ["2610", "Dividends payable", FINANCING],
      ["2800", "Due to shareholders", FINANCING],
    ]),
    ...accounts("longTermLiability", [["2900", "Deferred income tax", OPERATING]]),
    ...group(
      "capital",
      ["3100", "Paid-in capital"],
      [
        ["3110", "Common stock"],
        ["3120", "Additional paid-in capital"],
        ["3130", "Treasury stock"],
      ],
    ),
    ...accounts("distributions", [["3210", "Dividends"]]),
    makeCommand({
      do: "addAccount",
      code: "7040",
      name: "Officers' compensation",
      type: "expense",
      parent: "7000",
    }),
    ...accounts("incomeTax", [["9000", "Income tax expense"]]),
  ],
};

const STARTER_ROLES: readonly Role[] = ["receivables", "payables", "retainedEarnings"];

/** The usual codes of these roles are a header, rent and repairs in this chart. */
const OTHER_ROLES: readonly (readonly [Role, string])[] = [
  ["revenue", "4010"],
  ["salaries", "7010"],
  ["payrollTax", "7020"],
];

/** The commands that follow `create`. */
export function starterChart(kind: StarterKind): Command[] {
  const roles = STARTER_ROLES.map((role) =>
    makeCommand({ do: "assignRole", role, account: ROLES[role].code }),
  );
  const others = OTHER_ROLES.map(([role, account]) => makeCommand({ do: "assignRole", role, account }));
  return [...COMMON_ACCOUNTS, ...OWNERS_ACCOUNTS[kind], ...roles, ...others];
}
