import type { Books } from "../../books/books";
import { isIncluded, shortTab } from "../../subjects/pack/contents";
import { planPack } from "../../subjects/pack/plan";
import type { SavedPack } from "../../subjects/pack/rules/model";
import { isStandard, packsOf } from "../../subjects/pack/saved";
import type { Month } from "../../values/month";
import type { OnProgress } from "../../values/progress";
import { sameIgnoringCase } from "../../values/text";
import type { Session } from "../session";
import { isOnTab } from "../statement-sheet";
import type { RunListener } from "../statement-sheet";

const LONGEST_PREFIX = 7;

export interface DrawnPack {
  readonly sheets: number;
  /** What the sender should know before printing it. */
  readonly notices: readonly string[];
}

export interface PackListener extends RunListener {
  readonly onProgress?: OnProgress;
}

/** What each of a pack's tabs starts with. Packs whose names start alike get a number. */
function prefixOf(books: Books, pack: SavedPack): string {
  const stemOf = (each: SavedPack): string =>
    (!isStandard(each) && shortTab(each.name, LONGEST_PREFIX)) || "Pack";
  const place = packsOf(books)
    .filter((each) => sameIgnoringCase(stemOf(each), stemOf(pack)))
    .indexOf(pack);
  return stemOf(pack) + (place > 0 ? place + 1 : "");
}

/**
 * Each pack has one set of sheets, known by their tabs, and every month is drawn over the last with its notes kept.
 * Rejects with Refused or a WorkbookError.
 */
export async function drawPack(
  session: Session,
  month: Month,
  name: string | undefined,
  listener: PackListener = {},
): Promise<DrawnPack> {
  const { statements, workbook } = session;
  await workbook.requireWritable();
  const { books } = session.journal().tip;
  const { pack, parts, notices } = await session.runWithProgress(planPack(books, month, name));
  const prefix = `${prefixOf(books, pack)} `;
  await statements.refresh();
  const earlier = statements.sheets.get().filter((sheet) => sheet.name.startsWith(prefix));

  // A page that has nothing to show this month mustn't go on showing another month's.
  const pages = parts.flatMap((part) => {
    const tab = prefix + part.tab;
    const isWanted = isIncluded(part) || earlier.some((sheet) => isOnTab(sheet.name, tab));
    return isWanted && part.report ? [{ tab, request: part.report.request }] : [];
  });
  const drawn: string[] = [];
  for (const { tab, request } of pages) {
    listener.onProgress?.({ label: "Drawing the pack", done: drawn.length, total: pages.length });
    drawn.push(await statements.renderOnTab(tab, request, listener));
  }
  if (drawn[0]) await statements.show(drawn[0]);

  const left = earlier
    .filter(({ id }) => !drawn.includes(id))
    .map((sheet) => `The sheet “${sheet.name}” is no part of this pack, and was left as it was.`);
  return { sheets: drawn.length, notices: [...notices, ...left] };
}
