import type { SheetLayout } from "../../sheets/layout";
import type { ShownSheet, ShownWorkbook } from "../../sheets/shown";
import { groupsByKey } from "../../values/lists";
import { countOf } from "../../values/text";
import { compareCells } from "./compare-cells";
import { derivationOf } from "./derived";
import { ASK_AGAIN, cited, findingAt, type Finding } from "./findings";
import { likenessOf } from "./likeness";
import type { Stamped } from "./remake";

const CORNER = { row: 0, column: 0 };

/** What a workbook holds of the sheets that the cover of a package or of a monthly pack lists. */
export interface Listed {
  /** The sheets that the cover lists, by the names that we gave them. */
  readonly members: ReadonlyMap<string, ShownSheet>;
  /** Sheets that stand in the place of a listed one, and have been reported. */
  readonly impostors: ReadonlySet<ShownSheet>;
  readonly problems: readonly Finding[];
}

export function ofAnotherCheckpoint({ sheet, derivation }: Stamped, rows: number): Finding {
  const apart = countOf(Math.abs(rows - derivation.checkpoint.rows), "Journal row");
  const when = derivation.checkpoint.rows < rows ? "before" : "after";
  const message = `It was made ${apart} ${when} the cover, so it belongs to another package, and may leave out what happened in between. ${ASK_AGAIN}`;
  return findingAt(sheet.name, { row: derivation.stampRows.checkpoint, column: 0 }, message);
}

/** A tab may be renamed, but not hidden, and no other may take a name that the cover gives. */
export function checkTabs(sheets: readonly ShownSheet[], members: Listed["members"]): Finding[] {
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

export const rowsOf = ({ derivation }: Stamped): number => derivation.checkpoint.rows;

/** Finds each listed sheet by its stamp, and at the cover's checkpoint if there are several. */
export function findListed(
  all: readonly SheetLayout[],
  cover: Stamped,
  stamped: readonly Stamped[],
  workbook: ShownWorkbook,
): Listed {
  const members = new Map<string, ShownSheet>();
  const impostors = new Set<ShownSheet>();
  const problems: Finding[] = [];
  for (const listed of all) {
    const { identity } = derivationOf(listed) ?? {};
    const isNamed = ({ name }: ShownSheet): boolean => likenessOf(name) === likenessOf(listed.name);
    const candidates = stamped.filter(({ derivation }) => derivation.identity === identity);
    const ofThisCover = candidates.filter((each) => rowsOf(each) === rowsOf(cover));
    const member = ofThisCover.find(({ sheet }) => isNamed(sheet)) ?? ofThisCover[0] ?? candidates[0];
    const standIn = member ? undefined : workbook.sheets.find(isNamed);
    if (member) members.set(listed.name, member.sheet);
    else problems.push(...checkAbsent(listed, standIn, workbook));
    if (standIn) impostors.add(standIn);
  }
  return { members, impostors, problems };
}
