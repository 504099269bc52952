import { ROLES, type Role } from "../books/chart/role-list";
import { makeCommand } from "../subjects/make-command";
import type { Command } from "../subjects/registry";
import { accounts, FINANCING, group } from "./accounts";
import { COMMON_ACCOUNTS } from "./common-accounts";

export const STARTER_KINDS = ["soleProprietor", "partnership", "corporation"] as const;
export type StarterKind = (typeof STARTER_KINDS)[number];

const OWNERS_ACCOUNTS: Record<StarterKind, readonly Command[]> = {
  soleProprietor: accounts("equity", [
    ["3110", "Owner's capital"],
    ["3210", "Owner's draws"],
  ]),
  partnership: [
    ...accounts("liability", [["2800", "Due to partners", FINANCING]]),
    ...group(
      "equity",
      ["3100", "Partners' capital"],
      [
        ["3110", "Capital, first partner"],
        ["3120", "Capital, second partner"],
      ],
    ),
    ...group(
      "equity",
      ["3200", "Partners' distributions"],
      [
        ["3210", "Distributions, first partner"],
        ["3220", "Distributions, second partner"],
      ],
    ),
    ...accounts("expense", [["7500", "Guaranteed payments"]]),
  ],
  corporation: [
    ...accounts("liability", [
      ["2600", "Income tax payable"],
      ["2800", "Due to shareholders", FINANCING],
    ]),
    ...group(
      "equity",
      ["3100", "Paid-in capital"],
      [
        ["3110", "Common stock"],
        ["3120", "Additional paid-in capital"],
      ],
    ),
    ...accounts("equity", [["3210", "Dividends"]]),
    makeCommand({
      do: "addAccount",
      code: "7040",
      name: "Officers' compensation",
      type: "expense",
      parent: "7000",
    }),
    ...accounts("expense", [["9000", "Income tax expense"]]),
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
