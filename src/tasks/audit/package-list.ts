import type { Verified } from "../../journal/audit";
import { BOOKS_NAME, isRecoverySheet, JOURNAL_NAME, locate } from "../../journal/locate";
import { isAccountsSheet } from "../../sheets/accounts-sheet";
import type { ShownSheet, ShownWorkbook } from "../../sheets/shown";
import { STALE_WARNING_ROW } from "../../sheets/stale-warning";
import { isFormula } from "../../values/cell";
import type { Day } from "../../values/day";
import { COVER_TAB } from "../package/sections";
import type { Delivery } from "./delivery";
import { ASK_AGAIN, type Finding } from "./findings";
import { checkTabs, findListed, ofAnotherCheckpoint, rowsOf, type Listed } from "./listed";
import { listPack } from "./pack-list";
import { isRemade, remake, type Remade, type Stamped } from "./remake";

/** What a workbook holds of the one package that it should be. */
export interface PackageList extends Listed {
  /** Absent when it is gone. */
  readonly cover?: Stamped & { readonly to: Day; readonly remade: Remade | Finding };
}

/** Books that are worked in have a recovery copy and a chart, and the pane gives each statement a warning of its age. */
function hasTraitsOfPackage({ sheets, files }: Delivery, stamped: readonly Stamped[]): boolean {
  if (stamped.some(({ derivation }) => derivation.kind === "tie-out")) return true;
  if (sheets.some((sheet) => isRecoverySheet(sheet) || isAccountsSheet(sheet))) return false;
  return files !== undefined || stamped.some(({ sheet }) => !isFormula(sheet.rows[STALE_WARNING_ROW]?.[0]));
}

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
  if (workbook.isPack) return listPack(workbook, stamped, journal);
  const { sheets } = workbook;
  const cover = coverAmong(stamped);
  const members = new Map<string, ShownSheet>();
  if (!cover?.derivation.to) {
    const message = `These are sheets of a package whose cover is gone or has lost its heading, so nothing shows that they are all here. ${ASK_AGAIN}`;
    const problems = [{ sheet: COVER_TAB, row: 1, message }];
    return hasTraitsOfPackage(workbook, stamped) ? { members, impostors: new Set(), problems } : undefined;
  }

  const remade = remake(cover, journal);
  const own = locate(sheets);
  members.set(COVER_TAB, cover.sheet);
  if (own.books && own.journal) members.set(BOOKS_NAME, own.books).set(JOURNAL_NAME, own.journal);
  const found = findListed((isRemade(remade) && remade.listed) || [], cover, stamped, workbook);
  for (const [tab, sheet] of found.members) members.set(tab, sheet);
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
    impostors: found.impostors,
    problems: [
      ...found.problems,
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
