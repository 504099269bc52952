import { screen, type Job, type ScreenDefinition } from "./shell/screen-list";

export const ON_THE_BAR: readonly ScreenDefinition[] = [
  screen("home", "Home", () => import("./home/home"), { words: "dashboard checkpoint" }),
  screen("post", "Post", () => import("./post/post"), {
    words: "new adjusting opening balances transfer",
  }),
  screen("journal", "Journal", () => import("./journal/journal"), {
    words: "entries transactions audit trail history",
  }),
  screen("reports", "Reports", () => import("./reports/reports"), {
    words: "run financial statements print PDF",
  }),
  screen("checklist", "Close", () => import("./close/checklist"), {
    words: "checklist closing the month month-end books sign-off review",
  }),
];

export const JOBS: readonly Job[] = [
  {
    title: "For the CPA",
    screens: [
      screen("package", "Package for the CPA", () => import("./package/package"), {
        words: "send accountant's copy auditor year-end",
      }),
      screen("verify", "Verify and compare", () => import("./verify/verify"), {
        words: "audit checkpoint seal",
      }),
      screen("entry-testing", "Test the entries", () => import("./package/entry-testing"), {
        words: "audit unusual journal entry testing",
      }),
    ],
  },
  {
    title: "For the owner and the lender",
    screens: [
      screen("pack", "Monthly pack", () => import("./pack/pack"), {
        words: "management accounts board bank lender covenants ratios charts commentary KPI EBITDA",
      }),
      screen("budgets", "Budgets", () => import("./budgets/budgets"), {
        words: "plan forecast variance budget vs actual",
      }),
      screen("dimensions", "Dimensions", () => import("./dimensions/dimensions"), {
        words: "class classes location fund client department tracking categories tags retag",
      }),
      screen("sections", "Sections of the statements", () => import("./accounts/sections"), {
        words: "classify classified current long-term gross profit cost of sales",
      }),
      screen("lines", "Lines for PivotTables", () => import("./lines/lines"), {
        words: "pivot table data Power Query flat list transaction detail",
      }),
    ],
  },
  {
    title: "Bank",
    screens: [
      screen("bank", "Bank files", () => import("./bank/bank"), {
        words: "import feed statement credit card match rules CSV OFX QFX QBO",
      }),
      screen("reconcile", "Reconcile", () => import("./reconcile/reconcile"), {
        words: "bank reconciliation credit card statement",
      }),
    ],
  },
  {
    title: "Record",
    screens: [
      screen("drafts", "Drafts", () => import("./drafts/drafts"), { words: "post many entries batch paste" }),
      screen("payroll", "Payroll", () => import("./payroll/payroll"), {
        subject: "payroll",
        words: "wages salaries withholding remittance",
      }),
      screen("payouts", "Platform payouts", () => import("./payouts/payouts"), {
        subject: "payouts",
        words: "Stripe PayPal Square deposits fees",
      }),
      screen("evidence", "Receipts", () => import("./evidence/evidence"), {
        subject: "evidence",
        words: "attachments evidence support",
      }),
    ],
  },
  {
    title: "Sell and buy",
    screens: [
      screen("invoices", "Invoices", () => import("./documents/invoices"), {
        subject: "documents",
        words: "accounts receivable A/R AR who owes me overdue",
      }),
      screen("bills", "Bills", () => import("./documents/bills"), {
        subject: "documents",
        words: "accounts payable A/P AP what I owe due vendor credit",
      }),
      screen("parties", "Customers and vendors", () => import("./parties/parties"), {
        words: "parties names payees suppliers contractors employees payment methods",
      }),
      screen("projects", "Projects", () => import("./projects/projects"), {
        subject: "projects",
        words: "jobs",
      }),
    ],
  },
  {
    title: "Subledgers",
    screens: [
      screen("assets", "Fixed assets", () => import("./assets/assets"), {
        subject: "assets",
        words: "depreciation disposal register",
      }),
      screen("schedules", "Prepaids and deferrals", () => import("./schedules/schedules"), {
        subject: "schedules",
        words: "amortization schedules deferred revenue expenses",
      }),
      screen("recurring", "Recurring and accruals", () => import("./recurring/recurring"), {
        subject: "recurring",
        words: "memorized repeating accrue reversing entries",
      }),
      screen("holds", "Limits and holds", () => import("./holds/holds"), {
        subject: "holds",
        words: "trust IOLTA restricted fund purchase order commitment encumbrance",
      }),
    ],
  },
  {
    title: "Review",
    screens: [
      screen("accounts", "Accounts", () => import("./accounts/accounts"), {
        words: "chart of accounts COA balances",
      }),
      screen("trace", "Lines behind a figure", () => import("./trace/trace"), { words: "drill down trace" }),
      screen("reclassify", "Reclassify or merge", () => import("./reclassify/reclassify"), {
        words: "move recode duplicate accounts",
      }),
      screen("periods", "Periods", () => import("./periods/periods"), { words: "closing date history" }),
    ],
  },
  {
    title: "Year end and tax",
    screens: [
      screen("1099", "1099s", () => import("./form1099/form1099"), {
        subject: "form1099",
        words: "form W-9 contractors NEC MISC TIN",
      }),
      screen("tax-lines", "Tax lines", () => import("./tax-lines/tax-lines"), {
        subject: "taxLines",
        words: "mapping return Schedule C 1065 1120",
      }),
      screen("members", "Members", () => import("./members/members"), {
        subject: "members",
        words: "partners owners shares capital K-1",
      }),
      screen("rollover", "Roll forward", () => import("./rollover/rollover"), {
        words: "new workbook archive",
      }),
    ],
  },
  {
    title: "Set-up",
    screens: [
      screen("import", "Import", () => import("./import/import"), {
        withoutBooks: true,
        words: "QuickBooks Xero Wave spreadsheet CSV IIF undo",
      }),
      screen("export", "Export", () => import("./export/export"), {
        words: "QuickBooks CSV IIF download backup",
      }),
      screen("you", "Your name and dates", () => import("./you/you"), {
        withoutBooks: true,
        words: "settings preferences date format",
      }),
      screen("signatures", "Signing keys", () => import("./signatures/signatures"), {
        withoutBooks: true,
        subject: "signatures",
        words: "signatures",
      }),
      screen("check", "Check this Excel", () => import("./check/check"), {
        withoutBooks: true,
        words: "help diagnostics troubleshoot",
      }),
    ],
  },
];

/** Reached only from another screen. */
const UNLISTED: readonly ScreenDefinition[] = [
  screen("redact", "Remove a memo", () => import("./repair/redact")),
  screen("continue", "Closed too early?", () => import("./repair/continue")),
];

/** Open one with `go(id)`. */
export const SCREENS: readonly ScreenDefinition[] = [
  ...ON_THE_BAR,
  ...JOBS.flatMap(({ screens }) => screens),
  ...UNLISTED,
];
