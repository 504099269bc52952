import type { Verified } from "../../journal/audit";
import { BOOKS_NAME, isRecoverySheet, JOURNAL_NAME, locate } from "../../journal/locate";
import { isAccountsSheet } from "../../sheets/accounts-sheet";
import type { SheetLayout } from "../../sheets/layout";
import type { ShownSheet, ShownWorkbook } from "../../sheets/shown";
import { STALE_WARNING_ROW } from "../../sheets/stale-warning";
import { isFormula } from "../../values/cell";
import type { Day } from "../../values/day";
import { groupsByKey } from "../../values/lists";
import { countOf } from "../../values/text";
import { COVER_TAB } from "../package/sections";
import { compareCells } from "./compare-cells";
import type { Delivery } from "./delivery";
import { derivationOf } from "./derived";
import { ASK_AGAIN, cited, findingAt, type Finding } from "./findings";
import { likenessOf } from "./likeness";
import { isRemade, remake, type Remade, type Stamped } from "./remake";

const CORNER = { row: 0, column: 0 };

/** What a workbook holds of the one package that it should be. */
export interface PackageList {
  /** Absent when it is gone. */
  readonly cover?: Stamped & { readonly to: Day; readonly remade: Remade | Finding };
  /** The sheets that the cover lists, by the names that we gave them. */
  readonly members: ReadonlyMap<string, ShownSheet>;
  /** Sheets that stand in the place of a listed one, and have been reported. */
  readonly impostors: ReadonlySet<ShownSheet>;
  readonly problems: readonly Finding[];
}

/** Books that are worked in have a recovery copy and a chart, and the pane gives each statement a warning of its age. */
function hasTraitsOfPackage({ sheets, files }: Delivery, stamped: readonly Stamped[]): boolean {
  if (stamped.some(({ derivation }) => derivation.kind === "tie-out")) return true;
  if (sheets.some((sheet) => isRecoverySheet(sheet) || isAccountsSheet(sheet))) return false;
  return files !== undefined || stamped.some(({ sheet }) => !isFormula(sheet.rows[STALE_WARNING_ROW]?.[0]));
}

function ofAnotherCheckpoint({ sheet, derivation }: Stamped, rows: number): Finding {
  const apart = countOf(Math.abs(rows - derivation.checkpoint.rows), "Journal row");
  const when = derivation.checkpoint.rows < rows ? "before" : "after";
  const message = `It was made ${apart} ${when} the cover, so it belongs to another package, and may leave out what happened in between. ${ASK_AGAIN}`;
  return findingAt(sheet.name, { row: derivation.stampRows.checkpoint, column: 0 }, message);
}

/** A tab may be renamed, but not hidden, and no other may take a name that the cover gives. */
function checkTabs(sheets: readonly ShownSheet[], members: PackageList["members"]): Finding[] {
  const owners = groupsByKey(members, ([tab]) => likenessOf(tab));
  const isMember = new Set(members.values());
  return sheets.flatMap((sheet) => {
    if (sheet.isHidden && isMember.has(sheet))
      return findingAt(
        sheet.name,
        CORNER,
        `This sheet of the package is hidden. Unhide it, or ask for the package again.`,
      );
    const alike = owners.get(likenessOf(sheet.name)) ?? [];
    const [[tab, owner] = []] = alike;
    if (!tab || !owner || alike.some(([, member]) => member === sheet)) return [];
    const message = `It goes by the name of the package's ${cited(tab)}, but that is another sheet, named ${cited(owner.name)}. Don't rely on this one. ${ASK_AGAIN}`;
    return findingAt(sheet.name, CORNER, message);
  });
}

/** A sheet of that name has lost its stamp, so its cells tell what else was changed. */
function checkAbsent(
  listed: SheetLayout,
  standIn: ShownSheet | undefined,
  { dateSystem }: ShownWorkbook,
): Finding[] {
  if (!standIn)
    return [
      { sheet: listed.name, row: 1, message: `The cover lists this sheet, and it is missing. ${ASK_AGAIN}` },
    ];
  return compareCells(standIn, listed.rows, dateSystem);
}

const rowsOf = ({ derivation }: Stamped): number => derivation.checkpoint.rows;

/** Of several covers the latest is the package's, and the others are reported. */
export function coverAmong(stamped: readonly Stamped[]): Stamped | undefined {
  return stamped
    .filter(({ derivation }) => derivation.kind === "cover")
    .sort((a, b) => rowsOf(b) - rowsOf(a))[0];
}

/** Finds each sheet that the cover lists, by its stamp. Undefined when the workbook is no package. */
export function listPackage(
  workbook: Delivery,
  stamped: readonly Stamped[],
  journal: Verified,
): PackageList | undefined {
  const { sheets } = workbook;
  const cover = coverAmong(stamped);
  const members = new Map<string, ShownSheet>();
  const impostors = new Set<ShownSheet>();
  if (!cover?.derivation.to) {
    const message = `These are sheets of a package whose cover is gone or has lost its heading, so nothing shows that they are all here. ${ASK_AGAIN}`;
    const problems = [{ sheet: COVER_TAB, row: 1, message }];
    return hasTraitsOfPackage(workbook, stamped) ? { members, impostors, problems } : undefined;
  }

  const remade = remake(cover, journal);
  const own = locate(sheets);
  members.set(COVER_TAB, cover.sheet);
  if (own.books && own.journal) members.set(BOOKS_NAME, own.books).set(JOURNAL_NAME, own.journal);
  const problems: Finding[] = [];
  for (const listed of (isRemade(remade) && remade.listed) || []) {
    const { identity } = derivationOf(listed) ?? {};
    const isNamed = ({ name }: ShownSheet): boolean => likenessOf(name) === likenessOf(listed.name);
    const candidates = stamped.filter(({ derivation }) => derivation.identity === identity);
    const ofThisPackage = candidates.filter((each) => rowsOf(each) === rowsOf(cover));
    const member = ofThisPackage.find(({ sheet }) => isNamed(sheet)) ?? ofThisPackage[0] ?? candidates[0];
    const standIn = member ? undefined : sheets.find(isNamed);
    if (member) members.set(listed.name, member.sheet);
    else problems.push(...checkAbsent(listed, standIn, workbook));
    if (standIn) impostors.add(standIn);
  }
  // Someone who works on in the package may add later sheets of their own, and the chart keeps up by itself.
  const isMember = new Set(members.values());
  const strays = stamped.filter(
    (each) =>
      each.derivation.kind !== "chart" &&
      (isMember.has(each.sheet) ? rowsOf(each) !== rowsOf(cover) : rowsOf(each) < rowsOf(cover)),
  );
  return {
    cover: { ...cover, to: cover.derivation.to, remade },
    members,
    impostors,
    problems: [
      ...problems,
      ...(isRemade(remade) ? strays.map((stray) => ofAnotherCheckpoint(stray, rowsOf(cover))) : []),
      ...checkTabs(sheets, members),
    ],
  };
}

/** For a tab that a formula names, the name that we gave that sheet. */
export function ourNames(
  { sheets }: ShownWorkbook,
  members: PackageList["members"],
): (tab: string) => string {
  const given = new Map([...members].map(([tab, sheet]) => [sheet, tab]));
  const taken = new Set([...members.keys()].map((tab) => tab.toLowerCase()));
  const names = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), given.get(sheet)]));
  return (tab) => {
    const key = tab.toLowerCase();
    return names.get(key) ?? (names.has(key) && taken.has(key) ? `another sheet named ${tab}` : tab);
  };
}
