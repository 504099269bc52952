import { findReport } from "../reports/catalog";
import type { DatedReport } from "../reports/report";
import { filterOnTab, tabWords } from "../reports/tab-words";
import { shorten } from "../values/text";

const LONGEST_TAB = 31;
const SHORTEST_TITLE = 8;

/** Such as "Balance sheet 2026-12-31". Under a filter, the title gives way to its values: "P&L North 2026-12-31". */
export function tabName({ title, request: { name, to, of, where } }: DatedReport): string {
  const definition = findReport(name);
  const words = definition?.tab ?? definition?.title ?? title;
  if (!where) return shorten(tabWords(words, of ?? to), LONGEST_TAB);
  const short = words.replace("Profit and loss", "P&L").replace("Balance sheet", "BS");
  const rest = tabWords(filterOnTab(where), of ?? to);
  const room = Math.max(SHORTEST_TITLE, LONGEST_TAB - rest.length - 1);
  return shorten(tabWords(shorten(short, room), rest), LONGEST_TAB);
}
