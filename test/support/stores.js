import { account, STARTED } from "./books";

const sale = (date, amount, Location, more) => ({
  do: "post",
  date,
  memo: "Takings",
  lines: [
    { account: "1000", debit: amount },
    { account: "4000", credit: amount, dimensions: { Location } },
  ],
  ...more,
});

const cost = (date, code, amount, tags) => ({
  do: "post",
  date,
  memo: "Cost",
  lines: [
    { account: code, debit: amount, ...tags },
    { account: "1000", credit: amount },
  ],
});

/**
 * Two stores. In December 2025, which is closed, North sold 1,000, South 700, and rent was 400. In January 2026
 * North sold 250, and its goods cost 90 and its travel 30. Six entries of two lines, and the close.
 */
export const STORES = [
  ...STARTED,
  account("0010", "Till", "asset"),
  account("5000", "Goods", "expense", { section: "costOfSales" }),
  account("6100", "Travel", "expense", { header: true }),
  account("6110", "Air", "expense", { parent: "6100" }),
  { do: "addDimension", name: "Location", values: ["North", "South"] },
  { do: "addProject", id: "P1", name: "Patio" },
  { do: "addParty", name: "Acme", roles: ["customer"] },
  sale("2025-12-05", "1000.00", "North", { party: "Acme", ref: "0042", memo: "=Big order" }),
  sale("2025-12-06", "700.00", "South"),
  cost("2025-12-07", "6000", "400.00"),
  { do: "close", through: "2025-12-31" },
  sale("2026-01-05", "250.00", "North"),
  cost("2026-01-06", "5000", "90.00", { dimensions: { Location: "North" } }),
  cost("2026-01-07", "6110", "30.00", { dimensions: { Location: "North" }, project: "P1", memo: "Flight" }),
];

export { cost, sale };
