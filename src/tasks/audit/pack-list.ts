import type { Verified } from "../../journal/audit";
import type { Tip } from "../../journal/tip";
import type { ReportRequest } from "../../reports/report";
import type { SheetLayout } from "../../sheets/layout";
import { reportSheet } from "../../sheets/report-sheet";
import { readStamp } from "../../sheets/report-stamp";
import { isIncluded, partsOf } from "../../subjects/pack/contents";
import { PACK_COVER, PACK_COVER_TAB } from "../../subjects/pack/cover";
import { findPack } from "../../subjects/pack/saved";
import { monthEnd } from "../../values/day";
import { finish } from "../../values/progress";
import type { Delivery } from "./delivery";
import { ASK_AGAIN, findingAt, type Finding } from "./findings";
import { checkTabs, findListed, ofAnotherCheckpoint, rowsOf, type Listed } from "./listed";
import { isRemade, remake, type Stamped } from "./remake";

const NO_COVER: Finding = {
  sheet: PACK_COVER_TAB,
  row: 1,
  message: `The pack's cover is gone or has lost its stamp, so nothing shows that its pages are all here. ${ASK_AGAIN}`,
};

export function packCoverAmong(stamped: readonly Stamped[]): Stamped | undefined {
  return stamped.find(({ sheet }) => readStamp(sheet.rows)?.request.name === PACK_COVER);
}

function pagesOf(tip: Tip, { of, to = "" }: ReportRequest): SheetLayout[] {
  const parts = finish(partsOf(tip.books, findPack(tip.books, of), monthEnd(to)));
  return parts.filter(isIncluded).map(({ tab, report }) => ({ ...reportSheet(report, tip), name: tab }));
}

/** A true statement of another month or store would pass by itself, and mislead under this cover. */
function notListed({ sheet, derivation }: Stamped): Finding {
  const message = `The cover doesn't list this report, with these dates, so the sheet isn't of this pack. ${ASK_AGAIN}`;
  return findingAt(sheet.name, { row: derivation.stampRows.layout, column: 0 }, message);
}

function check(pack: Delivery, stamped: readonly Stamped[], journal: Verified): Omit<Listed, "members"> {
  const cover = packCoverAmong(stamped);
  const request = cover && readStamp(cover.sheet.rows)?.request;
  if (!cover || !request?.to) return { impostors: new Set(), problems: [NO_COVER] };
  const remade = remake(cover, journal);
  if (!isRemade(remade)) return { impostors: new Set(), problems: [] };

  const { members, impostors, problems } = findListed(pagesOf(remade.tip, request), cover, stamped, pack);
  const pages = new Set(members.values());
  const misfits = stamped.flatMap((each) => {
    if (each === cover) return [];
    if (!pages.has(each.sheet)) return [notListed(each)];
    return rowsOf(each) === rowsOf(cover) ? [] : [ofAnotherCheckpoint(each, rowsOf(cover))];
  });
  const tabs = checkTabs(pack.sheets, new Map([[PACK_COVER_TAB, cover.sheet], ...members]));
  return { impostors, problems: [...misfits, ...problems, ...tabs] };
}

/**
 * Checks that a monthly pack has just the pages that its cover lists. It names no members, since those are held to
 * the Journal as it now stands, and the books go on after a pack.
 */
export function listPack(pack: Delivery, stamped: readonly Stamped[], journal: Verified): Listed {
  return { ...check(pack, stamped, journal), members: new Map() };
}
