import type { Verified } from "../../journal/audit";
import { HEADING_ROWS } from "../../journal/locate";
import { readStamp } from "../../sheets/report-stamp";
import type { ShownSheet } from "../../sheets/shown";
import { ownTabsOf, STALE_WARNING, STALE_WARNING_ROW, staleWarningCell } from "../../sheets/stale-warning";
import { valueOf } from "../../values/cell";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { ON_SCREEN_ONLY } from "../package/printing";
import { compareCells, isSameFormula, type Surroundings } from "./compare-cells";
import type { CorrectedFigure } from "./compare-figures";
import { auditFiles } from "./companions";
import { correctionOf, type Correction } from "./corrections";
import type { Delivery } from "./delivery";
import { ASK_AGAIN, causesFirst, findingAt, type Addition, type Finding } from "./findings";
import { auditLinesSheet } from "./lines/audit";
import { imitationIn } from "./look-alikes";
import { auditLook } from "./looks/audit";
import type { Exhibit } from "./looks/exhibit";
import { movedRows } from "./moved-rows";
import { checkOwnSheet, workInHand } from "./own-sheets";
import { listPackage, ourNames, type PackageList } from "./package-list";
import { isRemade, figuresMovedSince, remake, stampedIn, type Remade, type Stamped } from "./remake";

export interface CorrectedSheet extends Correction {
  readonly sheet: string;
}

/** A statement that was right when it was made. */
export interface StaleSheet {
  readonly sheet: string;
  /** `corrected` is what the books now give. None when they no longer give the report at all. */
  readonly figures: readonly CorrectedFigure[];
}

export interface SheetsAudit {
  /** The last day of the period, when the workbook is a package. */
  readonly packageTo?: Day;
  /** What a package's cover warns of, so that a reader needn't trust the cover for it. */
  readonly remarks: readonly string[];
  /** Those that follow from others come last. */
  readonly problems: readonly Finding[];
  /** The sheets and files that are what the books give, each with a remark when it was made earlier. */
  readonly checked: readonly string[];
  /** The sheets and files of which verifying says nothing, each with the reason. */
  readonly unchecked: readonly string[];
  /** Those of the checked sheets whose figures have been corrected since they were made. */
  readonly corrected: readonly CorrectedSheet[];
  /** Those of the checked sheets for which the books now give other figures. */
  readonly stale: readonly StaleSheet[];
  readonly additions: readonly Addition[];
  /** False when only the cells were at hand, and not how they look. */
  readonly isSeen: boolean;
}

/** As the Sheet1 of a new workbook is. */
function isBlank({ rows, look }: ShownSheet): boolean {
  if (rows.some((cells) => cells.some((cell) => cell !== ""))) return false;
  const seen = look?.();
  return !look || (seen?.overlays.length === 0 && !seen.hasBackdrop);
}

/** Gathers what is found, a sheet at a time. */
class Auditor {
  readonly problems: Finding[] = [];
  readonly checked: string[] = [];
  readonly unchecked: string[] = [];
  readonly corrected: CorrectedSheet[] = [];
  readonly stale: StaleSheet[] = [];
  readonly additions: Addition[] = [];
  private readonly surroundings: Surroundings;
  private readonly members: ReadonlySet<ShownSheet>;

  constructor(
    private readonly delivery: Delivery,
    private readonly journal: Verified,
    private readonly list: PackageList | undefined,
  ) {
    this.surroundings = { isManual: delivery.isManual, ourName: list && ourNames(delivery, list.members) };
    this.members = new Set(list?.members.values());
  }

  *checkStamped(stamped: Stamped): Work<void> {
    const { sheet, derivation } = stamped;
    const { cover } = this.list ?? {};
    const remade = cover?.sheet === sheet ? cover.remade : remake(stamped, this.journal);
    if (!isRemade(remade)) return void this.problems.push(remade);
    const before = this.problems.length;
    yield* derivation.kind === "lines" ? this.checkLines(sheet, remade) : this.checkInPlace(stamped, remade);
    if (this.problems.length === before) this.checkAge(stamped, remade);
    if (this.problems.length > before || this.list?.problems.some((found) => found.sheet === sheet.name))
      return;

    const later = this.journal.tip.checkpoint.rows - derivation.checkpoint.rows;
    this.checked.push(sheet.name + (later > 0 ? ` (as it stood ${countOf(later, "Journal row")} ago)` : ""));
    const correction = correctionOf(derivation, remade.tip, remade);
    if (correction) this.corrected.push({ sheet: sheet.name, ...correction });
    if (cover && !this.members.has(sheet))
      this.additions.push({
        sheet: sheet.name,
        what: "a sheet that the books give, but that isn't of the package",
      });
  }

  *checkUnstamped(sheet: ShownSheet): Work<void> {
    // The Journal and its signatures were checked in the books, so nothing vouches for their like in a pack.
    const { isPack, dateSystem } = this.delivery;
    const own = isPack ? undefined : yield* checkOwnSheet(sheet, this.journal, dateSystem);
    if (own) {
      this.problems.push(...own.problems);
      return yield* this.checkLook(sheet, own.layout, []);
    }
    const imitation = imitationIn(sheet, this.journal.tip.books.company, this.delivery);
    if (imitation) {
      const message = `It looks like a sheet that Witness Books made, but its stamp, which is two lines of small print, is missing, changed or moved, so its figures can't be checked. Have it made again. If it is your own work, delete our heading and stamp from it.`;
      return void this.problems.push(findingAt(sheet.name, imitation, message));
    }
    const inHand = workInHand({ name: sheet.name, rows: sheet.rows.slice(0, HEADING_ROWS) });
    this.unchecked.push(`${sheet.name} (${inHand ?? "not made from the books"})`);
    if ((inHand && !this.list) || isBlank(sheet)) return;
    this.additions.push({
      sheet: sheet.name,
      what: `a ${sheet.isHidden ? "hidden " : ""}sheet that isn't made from the books`,
    });
  }

  *checkFiles(files: NonNullable<Delivery["files"]>): Work<void> {
    const { cover } = this.list ?? {};
    const made =
      cover && isRemade(cover.remade) ? { books: cover.remade.tip.books, to: cover.to } : undefined;
    const found = yield* auditFiles(files, made);
    this.problems.push(...found.problems);
    this.checked.push(...found.checked);
    this.unchecked.push(...found.unchecked);
    this.additions.push(...found.additions);
  }

  checkMacros(): void {
    const sheet = this.list?.cover?.sheet.name;
    const message =
      "The workbook has macros, which could change what any sheet shows, and a package has none. Save it as an .xlsx file, and verify that copy.";
    if (sheet) this.problems.push({ sheet, row: 1, message });
    else
      this.additions.push({ sheet: "The workbook", what: "macros, which could change what any sheet shows" });
  }

  /** A sheet on which every cell must be where it was put. */
  private *checkInPlace(stamped: Stamped, remade: Remade): Work<void> {
    const { sheet } = stamped;
    const moved = movedRows(sheet, remade.sheet.rows);
    if (moved) return void this.problems.push(moved);
    this.problems.push(
      ...compareCells(sheet, remade.sheet.rows, this.delivery.dateSystem, this.surroundings),
    );
    const totals = remade.stated.rows.flatMap(({ role, cells: [label] }) =>
      (role === "total" || role === "subtotal") && typeof label === "string" ? [label] : [],
    );
    yield* this.checkLook(sheet, this.withItsWarning(stamped, remade), totals);
  }

  private *checkLines(sheet: ShownSheet, remade: Remade): Work<void> {
    const found = yield* auditLinesSheet(sheet, remade, this.delivery);
    this.problems.push(...found.problems);
    this.additions.push(...found.additions);
  }

  private *checkLook(sheet: ShownSheet, layout: Exhibit["layout"], totals: readonly string[]): Work<void> {
    const { company, chart } = this.journal.tip.books;
    const { sheets, dateSystem } = this.delivery;
    const found = yield* auditLook({
      sheet,
      sheets,
      layout,
      company,
      chart,
      dateSystem,
      totals,
      isInPackage: this.list !== undefined,
      isOnScreenOnly: ON_SCREEN_ONLY.some((tab) => this.list?.members.get(tab) === sheet),
    });
    this.problems.push(...found.problems);
    this.additions.push(...found.additions);
  }

  /** A statement that the pane made has a formula that tells when it is out of date. */
  private withItsWarning({ sheet }: Stamped, { sheet: layout }: Remade): Exhibit["layout"] {
    const stamp = readStamp(sheet.rows);
    if (!stamp) return layout;
    const found = sheet.rows[STALE_WARNING_ROW]?.[0];
    const warning = staleWarningCell(stamp, ownTabsOf(this.delivery.sheets));
    const value = valueOf(found);
    const isOurs = isSameFormula(found, warning, {}) && (value === "" || value === STALE_WARNING);
    return isOurs
      ? { ...layout, rows: layout.rows.with(STALE_WARNING_ROW, [{ ...warning, value }]) }
      : layout;
  }

  /** Books go on after a statement is made. A package must still be what its own Journal gives. */
  private checkAge({ sheet, derivation }: Stamped, remade: Remade): void {
    const figures = figuresMovedSince(derivation, remade, this.journal.tip);
    if (!figures) return;
    if (!this.members.has(sheet)) return void this.stale.push({ sheet: sheet.name, figures });
    if (derivation.checkpoint.rows !== this.list?.cover?.derivation.checkpoint.rows) return;
    const later = countOf(this.journal.tip.checkpoint.rows - derivation.checkpoint.rows, "row");
    const message = `The Journal has ${later} from after this package was made, and now gives this sheet other figures. ${ASK_AGAIN}`;
    const stamp = { row: derivation.stampRows.checkpoint, column: 0 };
    this.problems.push({ ...findingAt(sheet.name, stamp, message), isOutrun: true });
  }
}

/** Rebuilds each sheet that is made from the books, and checks that a reader sees just that. */
export function* auditSheets(delivery: Delivery, journal: Verified): Work<SheetsAudit> {
  const { sheets, files, hasMacros } = delivery;
  const stamped = stampedIn(sheets);
  const progress = { label: "Checking the other sheets", total: sheets.length };
  yield { ...progress, done: 0 };
  const list = listPackage(delivery, stamped, journal);
  const auditor = new Auditor(delivery, journal, list);
  for (const [done, sheet] of sheets.entries()) {
    yield { ...progress, done };
    if (list?.impostors.has(sheet)) continue;
    const own = stamped.find((each) => each.sheet === sheet);
    yield* own ? auditor.checkStamped(own) : auditor.checkUnstamped(sheet);
  }
  if (files) yield* auditor.checkFiles(files);
  if (hasMacros) auditor.checkMacros();
  const { checked, unchecked, corrected, stale, additions } = auditor;
  return {
    packageTo: list?.cover?.to,
    remarks: (list?.cover && isRemade(list.cover.remade) && list.cover.remade.remarks) || [],
    problems: causesFirst([...(list?.problems ?? []), ...auditor.problems]),
    checked,
    unchecked,
    corrected,
    stale,
    additions,
    isSeen: sheets.every(({ look }) => look !== undefined),
  };
}
