import { type Books, hasStarted } from "../../books/books";
import { leftOutBeforeCutOver } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import { CURRENCY_DIGITS } from "../../values/currency";
import { type Money, toMoney } from "../../values/money";
import type { Work } from "../../values/progress";
import { countOf, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { readLedgerSource } from "../../interchange/ledger/to-source";
import type { Source } from "../../interchange/open-file";
import type {
  Finding,
  Place,
  Question,
  SourceAccount,
  SourceJournal,
  SourceTotal,
} from "../../interchange/source";
import { withoutTins } from "../../interchange/without-tins";
import { readTables, type SheetReading, type TablesRead } from "../../interchange/table/read";
import type { TableChoices, TypesOf } from "../../interchange/table/reading";
import { type AccountChoice, accountCommands, planAccounts, type PlannedAccount } from "./accounts";
import { markRepeats, planEntry, type PlannedEntry, postCommand } from "./entries";
import { knownTypes } from "./known-types";
import { rehearse, type Step } from "./rehearsal";
import { copiedSheets, differingTotals, farDates, proposals, secondOpenings } from "./warnings";

export interface ImportChoices extends TableChoices {
  /** For new books. */
  readonly company?: {
    readonly name?: string;
    readonly currency?: string;
    readonly fiscalYearStart?: string;
  };
  /** By a planned account's `source`. */
  readonly accounts?: ReadonlyMap<string, AccountChoice>;
  /** The places of entries to leave out. */
  readonly leftOut?: readonly Place[];
}

export interface ImportRequest {
  readonly source: Source;
  /** A separate chart of accounts. */
  readonly chart?: Source;
  /** NO_BOOKS, to start new books. */
  readonly books: Books;
  readonly choices?: ImportChoices;
}

export interface ImportPlan {
  readonly sheets: readonly SheetReading[];
  readonly currency: string;
  readonly digits: number;
  readonly accounts: readonly PlannedAccount[];
  readonly entries: readonly PlannedEntry[];
  /** The source's own totals, each beside the sum of its rows. */
  readonly totals: readonly SourceTotal[];
  /** The entries that will be posted, and what they add up to. */
  readonly adds: { readonly entries: number; readonly debits: Money; readonly credits: Money };
  /** Their debits less credits, by the account's code. */
  readonly movements: ReadonlyMap<string, Money>;
  readonly findings: readonly Finding[];
  readonly questions: readonly Question[];
  /** To be posted all or nothing, on the books that were planned for. Undefined while a problem or question is open. */
  readonly commands?: readonly Command[];
}

const NAME_LENGTH = 200;
const digitsOf = (currency: string): number => CURRENCY_DIGITS.get(currency) ?? 2;

function* read(
  source: Source,
  choices: TableChoices,
  currency: string | undefined,
  typesOf: TypesOf,
): Work<TablesRead> {
  if ("ledger" in source) {
    const { decimalMark, year } = choices;
    return {
      sheets: [],
      journal: readLedgerSource(source.ledger, { include: source.include, decimalMark, year, currency }),
    };
  }
  const digits = digitsOf(currency ?? "USD");
  const first = yield* readTables(source.tables, choices, { digits, typesOf });
  const ownDigits = digitsOf(currency ?? first.journal.currency ?? "USD");
  return ownDigits === digits
    ? first
    : yield* readTables(source.tables, choices, { digits: ownDigits, typesOf });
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
    const amount = toMoney(line.amount, digits) ?? 0n;
    if (amount > 0n) debits += amount;
    else credits -= amount;
  }
  return { entries: entries.length, debits, credits };
}

function movementsOf(entries: readonly PlannedEntry[], digits: number): Map<string, Money> {
  const movements = new Map<string, Money>();
  for (const { account, amount } of entries.flatMap(({ lines }) => lines)) {
    movements.set(account, (movements.get(account) ?? 0n) + (toMoney(amount, digits) ?? 0n));
  }
  return movements;
}

function* planEntries(
  { entries }: SourceJournal,
  { books, choices }: ImportRequest,
  codeOf: (spelling: string) => string,
  findings: Finding[],
): Work<PlannedEntry[]> {
  const keyOf = ({ sheet, row }: Place): string => `${row} ${sheet}`;
  const leftOut = new Set(choices?.leftOut?.map(keyOf));
  const planned: PlannedEntry[] = [];
  for (const [done, entry] of entries.entries()) {
    const kept = leftOut.has(keyOf(entry.place)) ? undefined : planEntry(entry, codeOf, findings);
    if (kept) planned.push(kept);
    yield { label: "Preparing the entries", done, total: entries.length };
  }
  for (const message of leftOutBeforeCutOver(books, planned)) findings.push({ severity: "warning", message });
  const held = planned.filter(({ date }) => !isBeforeCutOver(books.rollover, date));
  const marked = yield* markRepeats(books, held, findings);
  const repeats = marked.filter((entry) => entry.repeats !== undefined).length;
  if (repeats > 0) {
    const [old, added] = [
      countOf(repeats, "entry is", "entries are"),
      countOf(marked.length - repeats, "is", "are"),
    ];
    findings.push({ severity: "notice", message: `${old} already in the books, and ${added} new.` });
  }
  return marked;
}

function stepsOf(
  request: ImportRequest,
  currency: string,
  accounts: readonly PlannedAccount[],
  entries: readonly PlannedEntry[],
): Step[] {
  const { source, books, choices } = request;
  const name = shorten(maskTins(source.name), NAME_LENGTH);
  const { name: company = name.replace(/(?<=.)\.\w{1,8}$/, ""), fiscalYearStart } = choices?.company ?? {};
  const create = makeCommand({ do: "create", name: company, currency, fiscalYearStart });
  const codes = new Set(accounts.map(({ code }) => code));
  const picked = [...(choices?.accounts ?? [])].flatMap(([spelling, { code }]) =>
    code !== undefined && codes.has(code) ? { source: spelling, account: code } : [],
  );
  const record = makeCommand({
    do: "recordImport",
    name,
    entries: entries.length,
    ...(picked.length > 0 && { matches: picked }),
  });
  return [
    ...(hasStarted(books) ? [] : [{ command: create }]),
    ...accounts.flatMap((account) =>
      accountCommands(books, account).map((command) => ({ command, place: account.place })),
    ),
    ...entries.map((entry) => ({
      command: postCommand(entry, digitsOf(currency)),
      place: entry.place,
      linePlaces: entry.lines.map(({ place }) => place),
    })),
    ...(entries.length > 0 ? [{ command: record }] : []),
  ];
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

/** Everything that importing the source would do, and all that stands in the way. It changes nothing. */
export function* planImport(request: ImportRequest): Work<ImportPlan> {
  const { source, chart, books, choices = {} } = request;
  const fixed = hasStarted(books) ? books.company.currency : choices.company?.currency?.toUpperCase();
  const listed = chart && (yield* read(chart, { isChart: true }, fixed, knownTypes(books))).journal;
  const typesOf = knownTypes(books, listed?.accounts, choices.accounts);
  const { sheets, journal } = yield* read(source, choices, fixed, typesOf);
  const currency = fixed ?? journal.currency ?? "USD";
  const digits = digitsOf(currency);

  const declared = [...(listed?.accounts ?? []), ...accountsIn(journal)];
  const { accounts, codeOf, ...planned } = planAccounts(books, declared, choices.accounts ?? new Map());
  const noted = [...(listed?.findings ?? []), ...journal.findings, ...planned.findings];
  const entries = yield* planEntries(journal, request, codeOf, noted);
  const added = entries.filter(({ repeats }) => repeats === undefined);
  const steps = stepsOf(request, currency, accounts, added);
  const findings = [
    sourceProblems(request, journal, currency),
    noted,
    yield* rehearse(books, steps),
    differingTotals(journal.totals, digits),
    farDates(books, added),
    copiedSheets(added),
    secondOpenings(books, added),
    proposals(accounts),
  ]
    .flat()
    .map(withoutTins);

  const { totals, questions } = journal;
  const isReady = questions.length === 0 && findings.every(({ severity }) => severity !== "problem");
  const commands = isReady ? steps.map(({ command }) => command) : undefined;
  return {
    sheets,
    currency,
    digits,
    accounts,
    entries,
    totals,
    adds: sumOf(added, digits),
    movements: movementsOf(added, digits),
    findings,
    questions,
    commands,
  };
}
