import { makeCommand } from "../../subjects/make-command";
import { monthEnd } from "../../values/day";
import { CHECKING, MONTHS, on, pair, post, type Dated } from "./year";

const DEFERRED = "2500";

/** The policy runs through January 2026, so some of it is still prepaid at the year's end. */
function insurance(): Dated[] {
  const [day, key, name] = [on(2, 1), "sample-insurance-paid", "Liability and truck insurance"];
  const terms = { kind: "prepaid", total: "3720.00", start: day, months: 12, by: "month" } as const;
  const accounts = { balanceAccount: "1400", plAccount: "6050", paidBy: key };
  return [
    post(day, `${name}, twelve months`, pair("1400", CHECKING, 3_720_00n), { key }),
    { day, command: makeCommand({ do: "addSchedule", id: "insurance", name, ...terms, ...accounts }) },
  ];
}

function carePlan(): Dated[] {
  const [day, key, name] = [on(5, 15), "sample-care-plan-paid", "Anytown Library garden care plan"];
  const terms = { kind: "deferredRevenue", total: "2400.00", start: day, months: 12, by: "day" } as const;
  const accounts = { balanceAccount: DEFERRED, plAccount: "4010", paidBy: key };
  return [
    post(day, `${name}, paid for a year`, pair(CHECKING, DEFERRED, 2_400_00n), { key }),
    { day, command: makeCommand({ do: "addSchedule", id: "care-plan", name, ...terms, ...accounts }) },
  ];
}

function yardLease(): Dated {
  const entry = { memo: "Materials yard lease", lines: pair("6100", CHECKING, 220_00n) };
  return {
    day: on(4, 30),
    command: makeCommand({
      do: "addRecurring",
      id: "Yard lease",
      start: on(4, 30),
      every: "monthEnd",
      ...entry,
    }),
  };
}

function waterAccrued(): Dated {
  const entry = { memo: "Power and water used but not yet billed", lines: pair("6160", "2200", 64_00n) };
  return { day: on(9, 30), command: makeCommand({ do: "accrue", date: on(9, 30), ...entry }) };
}

/** December's runs are left to do, so that there is a month to close. */
export function monthEnds(): Dated[] {
  const runs = MONTHS.slice(1, 11).flatMap((month) => {
    const day = monthEnd(on(month, 1));
    return [
      { day, command: makeCommand({ do: "depreciate", month: day.slice(0, 7) }) },
      { day, command: makeCommand({ do: "runSchedules", through: day }) },
      ...(month >= 4 ? [{ day, command: makeCommand({ do: "runRecurring", through: day }) }] : []),
    ];
  });
  return [...insurance(), ...carePlan(), yardLease(), waterAccrued(), ...runs];
}
