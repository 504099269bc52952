import { hasStarted } from "../../books/books";
import { briefly } from "../../books/caution";
import { leftOutBeforeCutOver } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import type { Command } from "../../subjects/registry";
import { digitsOf } from "../../values/currency";
import type { Money } from "../../values/money";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { readLedgerSource } from "../../interchange/ledger/to-source";
import type { Source } from "../../interchange/open-file";
import type { Finding, Question, SourceAccount, SourceJournal, SourceTotal } from "../../interchange/source";
import { withoutTins } from "../../interchange/without-tins";
import {
  readTables,
  type SheetReading,
  type TableContext,
  type TablesRead,
} from "../../interchange/table/read";
import type { TableChoices } from "../../interchange/table/reading";
import { amountOf, movementsOf } from "../../interchange/movements";
import { checkTotals, checkYield } from "./accounted-for";
import { planAccounts, type PlannedAccount, leaningsOf } from "./accounts/plan";
import { aboutSections, withSections } from "./accounts/sections";
import { settleDetails } from "./again/details";
import { compareWithBooks, type Comparison } from "./again/compare";
import type { Rename } from "./again/renames";
import { settleClosings } from "./closings/settle";
import { isAbout, isDoubt, Remarks, type RowOfSource } from "./doubts";
import { isNew, noteZeros, planEntry, type PlannedEntry } from "./entries";
import { checkOpenings } from "./openings/check";
import { type KeyFigures, keyFiguresOf } from "./key-figures";
import { knownTypes } from "./accounts/known-types";
import { Dealings } from "./parties/dealings";
import { rehearse, type PlacedCaution } from "./rehearsal";
import type { ImportRequest } from "./request";
import { type Setting, settingOf } from "./setting";
import { stepsOf } from "./steps";
import { dimensionNamesOf, TagReader, type PlannedDimension } from "./tags";
import { heldEntries } from "./again/held";
import { copiedSheets, proposals } from "./warnings";

export interface ImportPlan {
  readonly sheets: readonly SheetReading[];
  readonly currency: string;
  readonly digits: number;
  readonly accounts: readonly PlannedAccount[];
  readonly dimensions: readonly PlannedDimension[];
  readonly entries: readonly PlannedEntry[];
  /** How many entries of the books it gives other tags or a party. */
  readonly updates: number;
  /** The source's own totals, each beside the sum of its rows. */
  readonly totals: readonly SourceTotal[];
  /** The entries that will be posted, and what they add up to. */
  readonly adds: { readonly entries: number; readonly debits: Money; readonly credits: Money };
  /** How many entries of the books it reverses, because the source has changed or deleted them. */
  readonly reverses: number;
  /** Accounts that the source seems to have renamed. Matching each to its code settles those changes. */
  readonly renames: readonly Rename[];
  /** Of the books as it would leave them. Undefined while they can't be worked out, or an open doubt would change them. */
  readonly keyFigures?: KeyFigures;
  /** The new entries' debits less credits, by the account's code. */
  readonly movements: ReadonlyMap<string, Money>;
  /** Some are doubts, which the user may answer. */
  readonly findings: readonly Finding[];
  /** To ask about before posting. The first of each kind are among the findings too. */
  readonly cautions: readonly PlacedCaution[];
  readonly questions: readonly Question[];
  /** To be posted all or nothing, on the books that were planned for. Undefined while a problem or question is open. */
  readonly commands?: readonly Command[];
}

const MOST_CAUTIONS_OF_A_KIND = 10;

function* read(
  source: Source,
  choices: TableChoices,
  currency: string | undefined,
  context: Omit<TableContext, "digits">,
): Work<TablesRead> {
  if ("ledger" in source) {
    const { decimalMark, year } = choices;
    return {
      sheets: [],
      journal: readLedgerSource(source.ledger, {
        include: source.include,
        decimalMark,
        year,
        currency,
        dimensions: context.dimensions,
      }),
    };
  }
  const digits = digitsOf(currency);
  const first = yield* readTables(source.tables, choices, { ...context, digits });
  const ownDigits = digitsOf(currency ?? first.journal.currency);
  return ownDigits === digits
    ? first
    : yield* readTables(source.tables, choices, { ...context, digits: ownDigits });
}

/** The accounts that the source declares, and then those that it only uses. */
function accountsIn({ accounts, entries }: SourceJournal): SourceAccount[] {
  const all = new Map(accounts.map((account) => [account.account, account]));
  for (const { lines } of entries) {
    for (const { account, place } of lines) if (!all.has(account)) all.set(account, { account, place });
  }
  return [...all.values()];
}

function sumOf(entries: readonly PlannedEntry[], digits: number): ImportPlan["adds"] {
  let [debits, credits] = [0n, 0n];
  for (const line of entries.flatMap(({ lines }) => lines)) {
    const amount = amountOf(line, digits);
    if (amount > 0n) debits += amount;
    else credits -= amount;
  }
  return { entries: entries.length, debits, credits };
}

/** The source's entries, without those from the years of an earlier workbook. */
function* planEntries(
  { entries }: SourceJournal,
  codeOf: (spelling: string) => string,
  tags: TagReader,
  { books, remarks }: Setting,
): Work<PlannedEntry[]> {
  const planned: PlannedEntry[] = [];
  for (const [done, entry] of entries.entries()) {
    planned.push(planEntry(entry, codeOf, tags, remarks));
    yield { label: "Preparing the entries", done, total: entries.length };
  }
  noteZeros(entries, remarks);
  tags.finish();
  for (const message of leftOutBeforeCutOver(books, planned)) remarks.note("warning", message);
  return planned.filter(({ date }) => !isBeforeCutOver(books.rollover, date));
}

/** Sets the entries against the books. One that is left out takes part, or it would seem deleted in the source. */
function settleEntries(planned: readonly PlannedEntry[], fileName: string, setting: Setting): Comparison {
  const { remarks, isLeftOut } = setting;
  const comparison = compareWithBooks(planned, fileName, setting);
  const wanted = comparison.entries.filter((entry) => entry.lines.length > 0 && !isLeftOut(entry));
  const entries = checkOpenings(wanted, setting);
  const repeats = entries.filter((entry) => entry.repeats !== undefined).length;
  if (repeats > 0) {
    const old = countOf(repeats, "entry is", "entries are");
    const added = countOf(entries.filter(isNew).length, "is", "are");
    remarks.note("notice", `${old} already in the books, and ${added} new.`);
  }
  return { ...comparison, entries };
}

function checkLeftOut({ entries }: SourceJournal, leftOut: readonly RowOfSource[], remarks: Remarks): void {
  for (const row of leftOut) {
    const found = entries.filter(({ place }) => isAbout(row, place));
    const where = `row ${row.row + 1}${row.sheet === undefined ? "" : ` of ${row.sheet}`}`;
    if (found.length === 0) {
      remarks.note("problem", `No entry starts on ${where}. To leave an entry out, give its first row.`);
    } else if (new Set(found.map(({ place }) => place.sheet)).size > 1) {
      remarks.note("problem", `An entry starts on ${where} of several sheets. Name the sheet too.`);
    } else remarks.note("notice", "This entry is left out, as you chose.", found[0]?.place);
  }
}

function sourceProblems({ source }: ImportRequest, journal: SourceJournal, currency: string): Finding[] {
  const problem = (message: string): Finding[] => [{ severity: "problem", message }];
  if ((journal.currency ?? currency) !== currency) {
    return problem(
      `${source.name} is in ${journal.currency}, but the books are in ${currency}. Convert its amounts first.`,
    );
  }
  const isExplained =
    journal.questions.length > 0 || journal.findings.some(({ severity }) => severity === "problem");
  const isEmpty = journal.entries.length === 0 && journal.accounts.length === 0;
  return isEmpty && !isExplained ? problem(`${source.name} has no entries or accounts to import.`) : [];
}

/** A sheet's name alone doesn't say that it is the chart's. */
function namingFile(name: string, findings: readonly Finding[]): Finding[] {
  return findings.map((each) =>
    each.place?.sheet === name ? each : { ...each, message: `In ${name}: ${each.message}` },
  );
}

/** Whether it is an open doubt whose answer decides what is posted. */
function holdsFiguresOpen(finding: Finding): boolean {
  return (
    isDoubt(finding) && finding.severity === "problem" && !["totals", "zero", "tags"].includes(finding.kind)
  );
}

/** Everything that importing the source would do, and all that stands in the way. It changes nothing. */
export function* planImport(request: ImportRequest): Work<ImportPlan> {
  const { source, chart, books, choices = {} } = request;
  const fixed = hasStarted(books) ? books.company.currency : choices.company?.currency?.toUpperCase();
  const listed =
    chart && (yield* read(chart, { isChart: true }, fixed, { typesOf: knownTypes(books) })).journal;
  const typesOf = knownTypes(books, listed?.accounts, choices.accounts);
  const { sheets, journal } = yield* read(source, choices, fixed, {
    typesOf,
    dimensions: dimensionNamesOf(books),
  });
  const currency = fixed ?? journal.currency ?? "USD";
  const digits = digitsOf(currency);
  const { totals, questions } = journal;

  const declared = [...(listed?.accounts ?? []), ...accountsIn(journal)];
  const charted = planAccounts(books, declared, choices.accounts ?? new Map(), leaningsOf(journal.entries));
  const accounts = withSections(books, charted.accounts);
  const remarks = new Remarks(choices.answers);
  const setting = settingOf({ books, choices, digits, accounts, held: yield* heldEntries(books), remarks });
  if (questions.length === 0) checkLeftOut(journal, choices.leftOut ?? [], remarks);
  const tags = new TagReader(books, choices.dimensions ?? new Map(), remarks);
  const planned = yield* planEntries(journal, charted.codeOf, tags, setting);
  const closed = settleClosings(planned, setting);
  const compared = settleEntries(closed.entries, source.name, setting);
  const dealings = new Dealings(setting);
  const details = settleDetails(compared.repeats, dealings, setting);
  const comparison = { ...compared, entries: yield* dealings.settleNew(compared.entries) };
  const added = comparison.entries.filter(isNew);
  checkTotals(totals, setting);
  checkYield(source.name, journal, comparison, setting);

  const steps = stepsOf({
    request,
    currency,
    digits,
    charted: { ...charted, accounts },
    closed,
    comparison,
    details,
    parties: dealings.directory.commands,
  });
  const { problems, cautions, after } = yield* rehearse(books, steps, request.today);
  const findings = [
    sourceProblems(request, journal, currency),
    chart && listed ? namingFile(chart.name, listed.findings) : [],
    journal.findings,
    charted.findings,
    problems,
    remarks.findings,
    briefly(cautions, MOST_CAUTIONS_OF_A_KIND),
    copiedSheets(added),
    proposals(accounts),
    aboutSections(books, accounts),
  ]
    .flat()
    .map(withoutTins);

  const isReady = questions.length === 0 && findings.every(({ severity }) => severity !== "problem");
  const isUnderstood =
    questions.length === 0 && accounts.every(({ type, isLeftOut }) => type !== undefined || isLeftOut);
  return {
    sheets,
    currency,
    digits,
    accounts,
    dimensions: tags.dimensions,
    entries: comparison.entries,
    updates: details.updates,
    totals,
    adds: sumOf(added, digits),
    reverses: comparison.removals.length,
    renames: comparison.renames,
    keyFigures:
      after && isUnderstood && !findings.some(holdsFiguresOpen) ? keyFiguresOf(after, planned) : undefined,
    movements: movementsOf(added, digits),
    findings,
    cautions,
    questions,
    commands: isReady ? steps.map(({ command }) => command) : undefined,
  };
}
