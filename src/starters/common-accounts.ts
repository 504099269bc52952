import type { Command } from "../subjects/registry";
import { accounts, CASH, FINANCING, group, INVESTING, OPERATING, roleListing } from "./accounts";

/** What a small business needs, whoever owns it. */
export const COMMON_ACCOUNTS: readonly Command[] = [
  ...group(
    "currentAsset",
    ["1000", "Cash and bank"],
    [
      ["1010", "Checking", CASH],
      ["1020", "Savings", CASH],
      ["1030", "Petty cash", CASH],
    ],
  ),
  ...accounts("currentAsset", [
    roleListing("receivables"),
    ["1300", "Inventory"],
    ["1400", "Prepaid expenses"],
  ]),
  ...group(
    "fixedAsset",
    ["1500", "Property and equipment"],
    [
      ["1510", "Equipment", INVESTING],
      ["1520", "Vehicles", INVESTING],
      ["1530", "Furniture and fixtures", INVESTING],
      ["1540", "Leasehold improvements", INVESTING],
      ["1590", "Accumulated depreciation", INVESTING],
    ],
  ),
  ...accounts("otherAsset", [["1800", "Security deposits", OPERATING]]),
  ...accounts("currentAsset", [["1999", "Suspense"]]),
  ...accounts("currentLiability", [
    roleListing("payables"),
    ["2100", "Credit card", { card: true }],
    roleListing("federalWithholding"),
    roleListing("socialSecurity"),
    roleListing("medicare"),
    roleListing("stateWithholding"),
    roleListing("otherWithholding"),
    ["2200", "Accrued expenses"],
    ["2250", "Accrued interest"],
    ["2400", "Sales tax payable"],
    ["2500", "Deferred revenue"],
    ["2650", "Line of credit", FINANCING],
    ["2690", "Current portion of long-term debt", FINANCING],
  ]),
  ...accounts("longTermLiability", [["2700", "Loans payable", FINANCING]]),
  ...group(
    "sales",
    ["4000", "Operating revenue"],
    [
      ["4010", "Service revenue"],
      ["4020", "Product sales"],
      ["4090", "Refunds and discounts"],
    ],
  ),
  ...group(
    "otherIncome",
    ["4900", "Other income"],
    [
      ["4910", "Interest income"],
      ["4920", "Gain or loss on disposals"],
    ],
  ),
  ...group(
    "costOfSales",
    ["5000", "Cost of sales"],
    [
      ["5010", "Materials and goods"],
      ["5020", "Subcontractors"],
      ["5030", "Freight in"],
      ["5040", "Inventory shrinkage"],
    ],
  ),
  ...group(
    "operatingExpense",
    ["6000", "Operating expenses"],
    [
      ["6010", "Advertising"],
      ["6020", "Bad debts"],
      ["6030", "Bank and card fees"],
      ["6040", "Depreciation"],
      ["6050", "Insurance"],
      ["6060", "Legal and accounting"],
      ["6070", "Licenses and taxes"],
      ["6080", "Meals"],
      ["6090", "Office supplies"],
      ["6100", "Rent"],
      ["6110", "Repairs and maintenance"],
      ["6120", "Software"],
      ["6130", "Telephone and internet"],
      ["6140", "Training and dues"],
      ["6150", "Travel"],
      ["6160", "Utilities"],
      ["6170", "Vehicle costs"],
      roleListing("generalExpense"),
    ],
  ),
  ...group(
    "operatingExpense",
    ["7000", "Payroll"],
    [
      ["7010", "Wages"],
      ["7020", "Payroll taxes"],
      ["7030", "Employee benefits"],
    ],
  ),
  ...group("otherExpense", ["8000", "Other expenses"], [["8010", "Interest expense"]]),
  ...accounts("capital", [["3900", "Opening balance equity"]]),
  ...accounts("retainedEarnings", [roleListing("retainedEarnings")]),
];
