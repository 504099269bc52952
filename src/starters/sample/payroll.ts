import { scale } from "../../kernel/rounding";
import { makeCommand } from "../../subjects/make-command";
import { monthEnd } from "../../values/day";
import { toDecimal } from "../../values/money";
import { CHECKING, inSeason, MONTHS, on, type Dated } from "./year";

const GARDENER = "Robin Placeholder";
const PROVIDER = "Example Payroll Service";

/** Stands in for the provider's report. The rates are only plausible. */
function run(month: number): Dated {
  const gross = inSeason(600_00n, month);
  const share = (basisPoints: bigint): string => toDecimal(scale(gross, basisPoints, 10_000n), 2);
  const [socialSecurity, medicare] = [share(620n), share(145n)];
  const withheld = { federal: share(500n), socialSecurity, medicare, state: share(300n) };
  const employer = {
    employerSocialSecurity: socialSecurity,
    employerMedicare: medicare,
    employerOther: share(330n),
  };
  const employees = [{ party: GARDENER, gross: toDecimal(gross, 2), ...withheld, ...employer }];
  const day = monthEnd(on(month, 1));
  return {
    day,
    command: makeCommand({
      do: "runPayroll",
      date: day,
      periodEnd: day,
      paidFrom: CHECKING,
      employees,
      remittedTo: PROVIDER,
    }),
  };
}

/** One part-time gardener, from April to October. */
export function payroll(): Dated[] {
  return [
    { day: on(4, 1), command: makeCommand({ do: "addParty", name: GARDENER, roles: ["employee"] }) },
    { day: on(4, 1), command: makeCommand({ do: "addParty", name: PROVIDER, roles: ["other"] }) },
    ...MONTHS.slice(3, 10).map(run),
  ];
}
