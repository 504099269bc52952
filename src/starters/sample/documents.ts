import { largestDiscount } from "../../kernel/documents";
import { scale } from "../../kernel/rounding";
import { makeCommand } from "../../subjects/make-command";
import type { Command, CommandNamed } from "../../subjects/registry";
import { addDays, type Day } from "../../values/day";
import { toDecimal, type Money } from "../../values/money";
import { CHECKING, inSeason, MONTHS, on, roughly, type Dated } from "./year";

const CLIENTS = [
  { name: "Placeholder Inn", work: "Grounds plan and care", day: 7, usual: 5_200_00n, daysToPay: 21 },
  { name: "Anytown Library", work: "Courtyard planting", day: 14, usual: 3_100_00n, daysToPay: 34 },
  { name: "Specimen Homes", work: "Model home gardens", day: 24, usual: 7_400_00n, daysToPay: 27 },
];
const PROJECT_OF: Record<string, string> = {
  "Anytown Library": "Courtyard",
  "Specimen Homes": "Model homes",
};
const NURSERY = "Mock Nursery";
const CAFE = "Imaginary Cafe";
/** A quarter of an hour, at 100.00 an hour. */
const QUARTER_HOUR = 25_00n;

const dated = (command: Extract<Command, { date: Day }>): Dated => ({ day: command.date, command });

function pay(
  day: Day,
  document: string,
  cents: Money,
  discount?: { discount: string; discountAccount: string },
): Dated {
  return dated(
    makeCommand({
      do: "pay",
      date: day,
      document,
      amount: toDecimal(cents, 2),
      account: CHECKING,
      ...discount,
    }),
  );
}

function setUp(): Dated[] {
  const customers = [...CLIENTS.map(({ name }) => name), CAFE].map((name, index) =>
    makeCommand({
      do: "addParty",
      name,
      roles: ["customer"],
      address: `${12 + index * 31} Example Street, Anytown`,
    }),
  );
  return [
    ...customers,
    makeCommand({ do: "addParty", name: NURSERY, roles: ["vendor"] }),
    makeCommand({ do: "addProject", id: "Courtyard", name: "Library courtyard" }),
    makeCommand({ do: "addProject", id: "Model homes", name: "Model homes" }),
    makeCommand({ do: "addProject", id: "Show garden", name: "Show garden", onSpec: true }),
  ].map((command) => ({ day: on(1, 1), command }));
}

function invoices(month: number): Dated[] {
  return CLIENTS.flatMap(({ name, work, day, usual, daysToPay }, index) => {
    const quarters = scale(roughly(inSeason(usual, month), month), 1n, QUARTER_HOUR);
    const id = `INV-${1001 + (month - 1) * CLIENTS.length + index}`;
    const hours = { quantity: toDecimal(quarters * 25n, 2), price: "100" };
    const lines = [{ account: "4010", memo: `${work}, hours`, ...hours, project: PROJECT_OF[name] }];
    return [
      dated(makeCommand({ do: "invoice", date: on(month, day), id, party: name, terms: "Net 30", lines })),
      pay(addDays(on(month, day), daysToPay), id, quarters * QUARTER_HOUR),
    ];
  });
}

/** In summer there is the cash to take the nursery's discount. */
function bills(month: number): Dated[] {
  const plants = roughly(inSeason(3_300_00n, month), month);
  const job = month % 2 === 0 ? "Model homes" : "Courtyard";
  const project = month === 3 ? "Show garden" : job;
  const lines = [{ account: "5010", memo: "Plants and soil", amount: toDecimal(plants, 2), project }];
  const [id, ref, day] = [`BILL-${1000 + month}`, `MN-${400 + month * 17}`, on(month, 11)];
  const discount = largestDiscount(plants, 2n, 100n);
  return [
    dated(makeCommand({ do: "bill", date: day, id, ref, party: NURSERY, terms: "2/10 Net 30", lines })),
    month === 7 || month === 8
      ? pay(addDays(day, 9), id, plants - discount, {
          discount: toDecimal(discount, 2),
          discountAccount: "5010",
        })
      : pay(addDays(day, 30), id, plants),
  ];
}

/** A customer who gets a credit, pays in part, and leaves one invoice written off and one overdue. */
function slowPayer(): Dated[] {
  const invoice = (day: Day, id: string, lines: CommandNamed<"invoice">["lines"]): Dated =>
    dated(makeCommand({ do: "invoice", date: day, id, party: CAFE, terms: "Net 15", lines }));
  const planters = { account: "4020", memo: "Planters from the show garden", project: "Show garden" };
  return [
    invoice(on(6, 5), "INV-0901", [{ account: "4010", memo: "Terrace sketch", amount: "350" }]),
    invoice(on(9, 18), "INV-0902", [
      { ...planters, quantity: "8", price: "145" },
      { account: "4010", memo: "Delivery and planting, hours", quantity: "3.5", price: "100" },
    ]),
    dated(
      makeCommand({
        do: "creditNote",
        date: on(9, 30),
        id: "CN-1001",
        party: CAFE,
        lines: [{ ...planters, account: "4090", memo: "One planter cracked", amount: "145" }],
      }),
    ),
    dated(
      makeCommand({
        do: "applyCredit",
        date: on(9, 30),
        credit: "CN-1001",
        document: "INV-0902",
        amount: "145",
      }),
    ),
    pay(on(10, 22), "INV-0902", 600_00n),
    dated(
      makeCommand({ do: "writeOff", date: on(12, 15), document: "INV-0901", amount: "350", account: "6020" }),
    ),
  ];
}

/** What is paid after the year's end is still owed in the books. */
export function documents(): Dated[] {
  const year = [
    ...setUp(),
    ...MONTHS.flatMap((month) => [...invoices(month), ...bills(month)]),
    ...slowPayer(),
  ];
  return year.filter(({ day }) => day <= on(12, 31));
}
