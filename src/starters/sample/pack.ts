import { makeCommand } from "../../subjects/make-command";
import type { CommandNamed } from "../../subjects/registry";
import { givenOn, on, type Dated } from "./year";

type Item = CommandNamed<"setPack">["reports"][number];

const PLAIN = ["no-codes", "whole"];

const OPENING: readonly Item[] = [{ report: "summary", show: PLAIN }, { report: "commentary" }];

const FOR_THE_OWNERS: readonly Item[] = [
  ...OPENING,
  { report: "profit-and-loss-comparison", span: "month", show: PLAIN },
  { report: "profit-and-loss", span: "year", show: [...PLAIN, "percent-of-sales"] },
  { report: "profit-and-loss-by", of: "Department", span: "year", show: PLAIN },
  { report: "budget-vs-actual", span: "month", show: PLAIN },
  { report: "balance-sheet", show: PLAIN },
  { report: "cash-flow", span: "year", show: PLAIN },
  { report: "trailing-twelve-months", show: PLAIN },
  { report: "balance-sheet-by-month", span: "twelveMonths", show: [...PLAIN, "collapsed"] },
  { report: "ratios", show: PLAIN },
];

const FOR_THE_BANK: readonly Item[] = [
  { report: "ratios", show: PLAIN },
  { report: "balance-sheet", show: [...PLAIN, "collapsed"] },
  { report: "profit-and-loss", span: "year", show: [...PLAIN, "collapsed"] },
  { report: "ar-aging" },
];

const RATIO_ACCOUNTS = [
  ["receivables", ["1200"]],
  ["inventory", ["1300"]],
  ["intangibles", []],
  ["payables", ["2000"]],
  ["loans", ["2700"]],
  ["interest", ["8010"]],
  ["depreciation", ["6040"]],
] as const;

/** Those of the truck loan. Its coverage is first tested once there is a whole year. */
const COVENANTS = [
  { name: "Current ratio", measure: "currentRatio", bound: "atLeast", threshold: "1.5", from: on(2, 10) },
  {
    name: "Debt to tangible net worth",
    measure: "debtToTangibleNetWorth",
    bound: "atMost",
    threshold: "2",
    from: on(2, 10),
  },
  {
    name: "Debt-service coverage",
    measure: "debtServiceCoverage",
    bound: "atLeast",
    threshold: "1.25",
    from: on(12, 31),
  },
] as const;

const COMMENTARY = {
  "2025-11": [
    "Planting work tailed off in November, as it does every year, while wages and rent went on. The summer's profits cover the quiet months, and the money set aside in August is still in savings.",
    "The truck loan is being repaid on schedule, and both of the covenants that are in force are met.",
    "For December: chase the invoices that are past due, and agree next year's budget before the spring bookings open.",
  ],
  "2025-12": [
    "December is one of the two quietest months, and the studio ends its first year with a profit and with cash in hand for the winter.",
    "These figures come before December's depreciation, prepaid insurance and yard lease, which are still to be posted. They will lower the month's result.",
    "Example Bank tests debt-service coverage for the first time at this year end. The ratios page shows it with the other two covenants.",
  ],
};

/** It comes after the year's postings, so that each commentary is about the figures as they stand. */
export function pack(): Dated[] {
  return givenOn(on(12, 31), [
    makeCommand({ do: "setPack", name: "Owners", reports: FOR_THE_OWNERS }),
    makeCommand({ do: "setPack", name: "Bank", reports: FOR_THE_BANK }),
    ...RATIO_ACCOUNTS.map(([part, accounts]) => makeCommand({ do: "setRatioAccounts", part, accounts })),
    ...COVENANTS.map((covenant) => makeCommand({ do: "setCovenant", ...covenant })),
    ...Object.entries(COMMENTARY).map(([month, paragraphs]) =>
      makeCommand({ do: "setCommentary", month, paragraphs }),
    ),
  ]);
}
