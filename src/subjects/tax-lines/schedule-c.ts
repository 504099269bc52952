import { less, plus, type Edition, type FormLine, type TaxForm } from "./model";

const THROUGH_LINE_26: readonly FormLine[] = [
  plus("1", "Gross receipts or sales"),
  less("2", "Returns and allowances"),
  less("4", "Cost of goods sold"),
  plus("6", "Other income"),
  less("8", "Advertising"),
  less("9", "Car and truck expenses"),
  less("10", "Commissions and fees"),
  less("11", "Contract labor"),
  less("12", "Depletion"),
  less("13", "Depreciation"),
  less("14", "Employee benefit programs"),
  less("15", "Insurance"),
  less("16a", "Mortgage interest"),
  less("16b", "Other interest"),
  less("17", "Legal and professional services"),
  less("18", "Office expense"),
  less("19", "Pension and profit-sharing plans"),
  less("20a", "Rent of vehicles, machinery and equipment"),
  less("20b", "Rent of other business property"),
  less("21", "Repairs and maintenance"),
  less("22", "Supplies"),
  less("23", "Taxes and licenses"),
  less("24a", "Travel"),
  less("24b", "Meals"),
  less("25", "Utilities"),
  less("26", "Wages"),
];

/** The two halves of line 27 changed places in 2025. */
function edition(year: number, [first, second]: readonly [string, string]): Edition {
  const lines = [
    ...THROUGH_LINE_26,
    less("27a", first),
    less("27b", second),
    less("30", "Business use of the home"),
  ];
  const elsewhere = [plus("", "Income reported elsewhere"), less("", "Nondeductible expenses")];
  return {
    year,
    parts: [
      { title: "Income and expenses", holds: "earnings", total: "Net profit (loss), per books", lines },
      { title: "Not on Schedule C", holds: "earnings", total: "Total not on Schedule C", lines: elsewhere },
    ],
  };
}

const [OTHER, ENERGY] = ["Other expenses", "Energy efficient commercial buildings"];

export const SCHEDULE_C: TaxForm = {
  id: "Schedule C",
  title: "Schedule C (Form 1040)",
  editions: [edition(2024, [OTHER, ENERGY]), edition(2025, [ENERGY, OTHER])],
};
