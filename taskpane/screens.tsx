import {
  Book20Regular,
  Compose20Regular,
  DocumentTable20Regular,
  Home20Regular,
} from "@fluentui/react-icons";
import { Home } from "./home/home";
import { screen, type ScreenDefinition } from "./shell/screen-list";

const withoutBooks = { withoutBooks: true };

/** Every screen, a line each, in the order of the navigation. Open one with `go(id)`. */
export const SCREENS: readonly ScreenDefinition[] = [
  { id: "home", title: "Home", place: <Home20Regular />, View: Home },
  screen("post", "Post", <Compose20Regular />, () => import("./post/post")),
  screen("journal", "Journal", <Book20Regular />, () => import("./journal/journal")),
  screen("reports", "Reports", <DocumentTable20Regular />, () => import("./reports/reports")),
  screen("drafts", "Drafts", "Daily work", () => import("./drafts/drafts")),
  screen("bank", "Bank files", "Daily work", () => import("./bank/bank")),
  screen("reconcile", "Reconcile", "Daily work", () => import("./reconcile/reconcile")),
  screen("payroll", "Payroll", "Daily work", () => import("./payroll/payroll")),
  screen("evidence", "Receipts", "Daily work", () => import("./evidence/evidence")),
  screen("accounts", "Accounts", "Daily work", () => import("./accounts/accounts")),
  screen("reclassify", "Reclassify or merge", "Daily work", () => import("./reclassify/reclassify")),
  screen("trace", "Lines behind a figure", "Daily work", () => import("./trace/trace")),
  screen("invoices", "Invoices", "Customers and vendors", () => import("./documents/invoices")),
  screen("bills", "Bills", "Customers and vendors", () => import("./documents/bills")),
  screen("parties", "Customers and vendors", "Customers and vendors", () => import("./parties/parties")),
  screen("1099", "1099s", "Customers and vendors", () => import("./form1099/form1099")),
  screen("projects", "Projects", "Customers and vendors", () => import("./projects/projects")),
  screen("payouts", "Platform payouts", "Customers and vendors", () => import("./payouts/payouts")),
  screen("checklist", "Close checklist", "Period end", () => import("./close/checklist")),
  screen("assets", "Fixed assets", "Period end", () => import("./assets/assets")),
  screen("schedules", "Prepaids and deferrals", "Period end", () => import("./schedules/schedules")),
  screen("recurring", "Recurring and accruals", "Period end", () => import("./recurring/recurring")),
  screen("periods", "Periods", "Period end", () => import("./periods/periods")),
  screen("entry-testing", "Test the entries", "Period end", () => import("./package/entry-testing")),
  screen("package", "Package for the CPA", "Period end", () => import("./package/package")),
  screen("verify", "Verify and compare", "Period end", () => import("./verify/verify")),
  screen("rollover", "Roll forward", "Period end", () => import("./rollover/rollover")),
  screen("redact", "Remove a memo", "none", () => import("./repair/redact")),
  screen("continue", "Closed too early?", "none", () => import("./repair/continue")),
  screen("members", "Members", "Period end", () => import("./members/members")),
  screen("tax-lines", "Tax lines", "Tax", () => import("./tax-lines/tax-lines")),
  screen("import", "Import", "Set-up", () => import("./import/import"), withoutBooks),
  screen("export", "Export", "Set-up", () => import("./export/export")),
  screen("you", "Your name and dates", "Set-up", () => import("./you/you"), withoutBooks),
  screen("signatures", "Signing keys", "Set-up", () => import("./signatures/signatures"), withoutBooks),
  screen("check", "Check this Excel", "Set-up", () => import("./check/check"), withoutBooks),
];
