import { Refused } from "../../books/refusal";
import type { Verified } from "../../journal/audit";
import { locate } from "../../journal/locate";
import { periodState } from "../../subjects/checklist/checklist";
import { monthName } from "../../subjects/pack/spans";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import type { Delivery } from "./delivery";
import { findingAt, type Finding } from "./findings";
import { packCoverAmong } from "./pack-list";
import { stampedIn, type Stamped } from "./remake";
import { auditSheets, type SheetsAudit } from "./sheets";

/** How a monthly pack stands to the books, apart from any change to its sheets. */
export type PackStanding = "alone" | "ofOtherBooks" | "outdated" | "current";

export const PACK_ALONE =
  "A monthly pack holds no Journal, so none of its figures was checked. Ask its sender for the workbook of the books, or a package of them, and verify the two together.";

const OWN_SHEETS = "The books' own report sheets (verify the books by themselves for those)";
const MACROS =
  "The file has macros, which could change what any page shows, and a pack has none. Ask for it again.";

const NOTHING_CHECKED: SheetsAudit = {
  remarks: [],
  problems: [],
  checked: [],
  unchecked: [],
  corrected: [],
  stale: [],
  additions: [],
  isSeen: true,
};

/** As a monthly pack does, with its cover or without. */
export function holdsOnlyStatements({ sheets }: Delivery): boolean {
  const { journal, books } = locate(sheets);
  return !journal && !books && stampedIn(sheets).length > 0;
}

export function isPackAlone(delivery: Delivery): boolean {
  return holdsOnlyStatements(delivery) && packCoverAmong(stampedIn(delivery.sheets)) !== undefined;
}

/** Throws Refused for books that were given in a pack's place, as when the two files are swapped. */
export function requirePack({ sheets }: Delivery): void {
  if (!locate(sheets).journal) return;
  throw new Refused(
    "not-a-pack",
    "The file given as the pack holds a Journal, so it is books or a package. Verify it by itself, or give it as the pack's books.",
  );
}

/** Undefined when the Journal once stood at the cover's checkpoint. */
function ofOtherBooks({ sheet, derivation }: Stamped, { rows, tip }: Verified): Finding | undefined {
  const { checkpoint, stampRows } = derivation;
  if (rows[checkpoint.rows - 1]?.row.hash === checkpoint.hash) return undefined;
  const { carried } = tip.books.rollover;
  const message = [
    checkpoint.rows > rows.length
      ? `The pack was made from a Journal of ${countOf(checkpoint.rows, "row")}, and this one has ${rows.length}. These are other books, or an earlier copy of them.`
      : "The pack names a checkpoint that this Journal never had. These are other books, or the Journal was rewritten since.",
    carried
      ? `They were rolled forward from ${longDay(carried.through)}, so for a pack made before that was done, give the earlier workbook.`
      : "Ask for the books that it was made from.",
  ].join(" ");
  return findingAt(sheet.name, { row: stampRows.checkpoint, column: 0 }, message);
}

/** The cover says how the month stood then, and a lock or an unlock since moves no figure. */
function aboutMonth({ derivation: { checkpoint, to } }: Stamped, { snapshots, tip }: Verified): string[] {
  const then = snapshots.get(checkpoint.rows);
  if (!then || !to) return [];
  const [was, is] = [periodState(then, to), periodState(tip.books, to)];
  return [
    `${monthName(to)} was ${was} when the pack was made, and ${was === is ? "still is" : `is now ${is}`}.`,
  ];
}

/** The checks are a package's, and so are their words. What they quote stays as it is. */
function wordedForPack(finding: Finding): Finding {
  const message = finding.message.replace(/“[^”]*”|\bpackage\b/g, (words) =>
    words === "package" ? "pack" : words,
  );
  return { ...finding, message };
}

/** Makes each page again from the books as they stood, and compares it with the books as they now stand. */
export function* auditPack(
  pack: Delivery,
  journal: Verified,
): Work<SheetsAudit & { readonly pack: PackStanding }> {
  const cover = packCoverAmong(stampedIn(pack.sheets));
  const foreign = cover && ofOtherBooks(cover, journal);
  if (foreign) return { ...NOTHING_CHECKED, problems: [foreign], pack: "ofOtherBooks" };

  const found = yield* auditSheets({ ...pack, isPack: true, hasMacros: false }, journal);
  const stale = found.stale.filter(({ sheet }) => sheet !== cover?.sheet.name);
  const problems = found.problems.map(wordedForPack);
  const macros = pack.hasMacros ? [{ sheet: pack.sheets[0]?.name ?? "", row: 1, message: MACROS }] : [];
  return {
    ...found,
    problems: [...problems, ...macros],
    stale,
    remarks: cover ? aboutMonth(cover, journal) : [],
    unchecked: [...found.unchecked, OWN_SHEETS],
    pack: stale.length > 0 ? "outdated" : "current",
  };
}
