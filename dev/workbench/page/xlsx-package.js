// Adds parts to an unzipped file.
import { strFromU8, strToU8 } from "fflate";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NO_LINKS =
  '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"></Relationships>';
export const OFFICE = "application/vnd.openxmlformats-officedocument";

export function insert(parts, path, before, xml, otherwise) {
  const text = parts[path] ? strFromU8(parts[path]) : otherwise;
  parts[path] = strToU8(text.replace(before, (end) => xml + end));
}

export const linksOf = (path) => path.replace(/[^/]*$/, "_rels/$&.rels");

export function addPart(parts, source, { id, kind, path, type }, xml) {
  parts[path] = strToU8(xml);
  insert(parts, "[Content_Types].xml", "</Types>", `<Override PartName="/${path}" ContentType="${type}"/>`);
  const link = `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${path.replace("xl/", "../")}"/>`;
  insert(parts, linksOf(source), "</Relationships>", link, NO_LINKS);
}
