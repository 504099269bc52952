import { TABLE_STYLE, type SheetLayout, type TableLayout } from "../sheets/layout";
import { areaAddress } from "../values/cell";
import { escapeText, MAIN_NAMESPACE, RELATIONSHIPS_NAMESPACE, XML_DECLARATION } from "./escape";
import type { Part } from "./package-parts";
import { listXml } from "./styles";

/** What a sheet knows its table by. */
const TABLE_ID = "table";

export const TABLE_PARTS_XML = `<tableParts count="1"><tablePart xmlns:r="${RELATIONSHIPS_NAMESPACE}" r:id="${TABLE_ID}"/></tableParts>`;

/** CT_Table (ECMA-376 part 1, 18.5.1.2). Excel calls the file damaged unless each column is named as its header's cell is. */
function tableXml({ rows }: SheetLayout, { name, area }: TableLayout, id: number): string {
  const headers = rows[area.row]?.slice(area.column, area.column + area.columns) ?? [];
  const columns = headers.map(
    (header, index) => `<tableColumn id="${index + 1}" name="${escapeText(String(header))}"/>`,
  );
  const ref = areaAddress(area);
  return [
    `${XML_DECLARATION}<table xmlns="${MAIN_NAMESPACE}" id="${id}" name="${name}" displayName="${name}"`,
    ` ref="${ref}" totalsRowShown="0"><autoFilter ref="${ref}"/>`,
    listXml("tableColumns", columns),
    `<tableStyleInfo name="${TABLE_STYLE}" showFirstColumn="0" showLastColumn="0" showRowStripes="1" showColumnStripes="0"/>`,
    "</table>",
  ].join("");
}

/** `number` is the sheet's, from 1. */
export function tableParts(sheet: SheetLayout, number: number): Part[] {
  if (!sheet.table) return [];
  const xml = [tableXml(sheet, sheet.table, number)];
  return [{ id: TABLE_ID, path: `xl/tables/table${number}.xml`, kind: "table", xml }];
}
