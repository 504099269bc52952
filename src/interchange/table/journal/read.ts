import type { Money } from "../../../values/money";
import type { Work } from "../../../values/progress";
import { isUnusable } from "../../formulas/unusable";
import type { Draft } from "./drafts";
import { finishDrafts, isOneSided } from "./entries";
import { Grouper } from "./grouping";
import type { Role, Side } from "../headings";
import { NO_ACCOUNT, postedBy, statedSides } from "../lines";
import type { Reading } from "../reading";
import { bestChecks, mostlyHold, reportChecks, type Step } from "../running-balance";
import { signOfDebits } from "../signs";
import { bodyOf, progressAt, type Row, type Table } from "../table";
import { isBareTotal, RunningTotals, totalLabel } from "../totals";
import { unpostedIn } from "../unposted";

const CARRIED = /\b(brought|carried) (forward|over|down)\b|\b[bc]\/(f|d|fwd)\b/i;
/** Xero's Journal Report gives each journal's number and narration on a row above it. */
const XERO_ID = /^ID (\d+)\b\s*(.*)$/s;
const SIDES: readonly Side[] = ["debit", "credit"];

function amountRoles(row: Row): readonly Role[] {
  return row.has("debit") && row.has("credit") ? SIDES : ["amount"];
}

class JournalReader {
  private readonly grouper: Grouper;
  private readonly totals: RunningTotals;
  private readonly steps: Step[] = [];
  private readonly isUnposted: (row: Row) => boolean;

  constructor(
    private readonly table: Table,
    private readonly reading: Reading,
  ) {
    this.isUnposted = unpostedIn(table, reading);
    this.grouper = new Grouper(reading);
    this.totals = new RunningTotals(reading.found);
  }

  read(row: Row): void {
    const hasAmount = amountRoles(row).some((role) => row.text(role) !== "");
    if (!hasAmount) this.totals.startSection();
    if (row.texts().length === 0) this.grouper.isAfterGap = true;
    else if (this.isTotal(row, hasAmount)) this.readTotal(row);
    else if (!hasAmount) this.readWords(row);
    else if (this.isRemark(row))
      this.reading.found.report("notice", "This row has only words, so it is left out.", row.place());
    else if (this.isUnposted(row)) return;
    else if (row.hasTwoAccounts) this.readPair(row);
    else this.readLine(row);
  }

  finish(): void {
    const { table } = this;
    const { found } = this.reading;
    const { drafts } = this.grouper;
    if (isOneSided(drafts, found)) return;
    const lines = drafts.flatMap((draft) => draft.lines);
    finishDrafts(drafts, found, signOfDebits(table, lines, this.reading));
    const checks = found.isStopped ? [] : bestChecks(this.steps, [1n, -1n]);
    if (table.isLedger || mostlyHold(checks)) return reportChecks(checks, found);
    const message = `The Balance column of ${table.name} is no running balance of these rows, so it is left out.`;
    found.report("warning", message);
  }

  private isTotal(row: Row, hasAmount: boolean): boolean {
    const account = row.account() || row.accountOn("debit") || row.accountOn("credit");
    const isAccount = this.reading.found.accounts.has(account) || row.text("accountType") !== "";
    if (isBareTotal(account) && !isAccount) return true;
    const fillsBothSides =
      SIDES.every((side) => row.text(side) !== "") &&
      SIDES.every((side) => this.reading.amounts.stated(row, side) !== 0n);
    if (account === "") {
      const isLabelled = totalLabel(row) !== undefined || (row.table.isLedger === true && hasAmount);
      return fillsBothSides || (isLabelled && !this.reading.dates.isDated(row));
    }
    const isLabel = totalLabel(row) === account || CARRIED.test(account);
    return isLabel && (fillsBothSides || (/^total for /i.test(account) && !this.reading.dates.isDated(row)));
  }

  /** Words in the columns of amounts, such as a check that says "OK", with no date or account beside them. */
  private isRemark(row: Row): boolean {
    const isPlaced =
      row.text("date") + row.account() + row.accountOn("debit") + row.accountOn("credit") !== "";
    return !isPlaced && amountRoles(row).every((role) => !/[\d#]/.test(row.text(role)));
  }

  private readTotal(row: Row): void {
    if (CARRIED.test(row.labels().join(" "))) {
      this.reading.found.report(
        "notice",
        "This row only carries the totals over, so it is left out.",
        row.place(),
      );
    } else this.totals.compare(row, statedSides(row, this.reading), this.grouper.current?.sides);
    if (this.grouper.current?.isBalanced || row.table.layout.grouping !== "entry") this.grouper.close();
  }

  /** A row without amounts is a heading, an entry's number or first row, an explanation, or an empty line. */
  private readWords(row: Row): void {
    const { grouper, reading } = this;
    const [text = "", ...others] = row.texts();
    const words = row.account();
    const hasMemoColumn = row.has("memo") || row.has("lineMemo");
    const isAccount =
      reading.found.accounts.has(words) || (words !== "" && hasMemoColumn && others.length > 0);
    const { roles } = row.table.layout;
    const isInFreeColumn = !roles[row.cells.findIndex((cell) => String(cell).trim() !== "")];
    const isWithinEntry = grouper.current !== undefined && !grouper.isAfterGap && row.text("date") === "";
    const [, id, narration] = XERO_ID.exec(text) ?? [];
    if (id !== undefined && others.length === 0) grouper.announce(id, narration);
    else if (others.length === 0 && isInFreeColumn && /^\d+$/.test(text) && !roles[0]) grouper.announce(text);
    else if (!isWithinEntry && reading.dates.takeHeading(row)) grouper.close();
    else if (isAccount) this.readLine(row);
    else if (reading.dates.isDate(row.value("date"))) grouper.draftFor(row).explain(words);
    else if (this.hasStrayAmount(row)) {
      const message = "This row has no account or amount in their columns, so it is left out.";
      reading.found.report("warning", message, row.place());
    } else if (isWithinEntry || words.startsWith("(")) {
      grouper.current?.explain((words || row.text("memo")).replace(/^\((.*)\)$/s, "$1"));
    } else grouper.heading = words || row.text("memo");
  }

  private hasStrayAmount(row: Row): boolean {
    const isEntrys = row.text("date") !== "" || row.text("entry") !== "";
    return isEntrys && row.texts().some((text) => /\d[.,]\d\d\b/.test(text));
  }

  private readLine(row: Row): void {
    const account = row.account();
    const posted = postedBy(row, this.reading, this.totals);
    if ((account === "" || isUnusable(account)) && posted?.every((amount) => amount === 0n)) return;
    if (account === "") this.reportNoAccount(row, "account");
    const lines = (posted ?? [undefined]).map((amount) => ({ account, amount }));
    const offsets = lines.map(({ amount }) => ({ account: row.text("offset"), amount: amount && -amount }));
    if (row.has("offset") && row.text("offset") === "") this.reportNoAccount(row, "offset");
    const draft = this.addLines(row, row.has("offset") ? [...lines, ...offsets] : lines);
    if (account !== "" && draft.isPosting) this.reading.found.declareRow(row);
    if (row.has("balance")) {
      const moved = (posted ?? []).reduce((sum, amount) => sum + amount, 0n);
      this.steps.push({ row, account, moved, balance: this.reading.amounts.balance(row) });
    }
  }

  /** A row with an account for each side is a whole entry, or one side of a compound one. */
  private readPair(row: Row): void {
    const { amounts, dates } = this.reading;
    const shared = row.has("debit") && row.has("credit") ? undefined : { amount: amounts.of(row, "amount") };
    const sides = SIDES.map((side) => ({
      side,
      account: row.accountOn(side),
      amount: shared ? shared.amount : amounts.of(row, side),
    }));
    const named = sides.filter(({ account }) => account !== "");
    const posting = shared && named.length > 0 ? named : sides.filter(({ amount }) => amount !== 0n);
    if (posting.length === 0) return;
    for (const { side, account } of posting) if (account === "") this.reportNoAccount(row, `${side}Account`);

    const [debits = 0n, credits = 0n] = sides.map((line) => (posting.includes(line) ? line.amount : 0n));
    this.totals.add(shared ? { debits, credits: 0n } : { debits, credits });
    const startsEntry = row.table.layout.grouping === "balance" && dates.isFilled(row);
    if (startsEntry && this.grouper.current?.isBalanced) this.grouper.close();
    this.addLines(
      row,
      posting.map(({ side, account, amount }) => ({
        account,
        amount: amount && (side === "debit" ? amount : -amount),
      })),
    );
  }

  /** A line without an account or an amount has been reported already. */
  private addLines(row: Row, lines: readonly { account: string; amount: Money | undefined }[]): Draft {
    const { isAfterBreak } = this.grouper;
    const draft = this.grouper.draftFor(row);
    for (const { account, amount } of lines) {
      if (account === "" || amount === undefined) draft.isBroken = true;
      draft.add({ account, amount: amount ?? 0n, row, isAfterBreak });
    }
    return draft;
  }

  private reportNoAccount(row: Row, role: Role): void {
    this.reading.found.report("problem", NO_ACCOUNT, row.place(row.column(role)));
  }
}

export function* readJournal(table: Table, reading: Reading): Work<void> {
  const reader = new JournalReader(table, reading);
  for (const row of bodyOf(table)) {
    reader.read(row);
    yield* progressAt(row);
  }
  reader.finish();
}
