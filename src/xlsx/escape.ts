const ENTITIES = new Map([
  ["amp", "&"],
  ["lt", "<"],
  ["gt", ">"],
  ["quot", '"'],
  ["apos", "'"],
]);
const ENTITY_NAMES = new Map([...ENTITIES].map(([name, character]) => [character, name]));

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const RELATIONSHIPS_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const entityOf = (character: string): string => `&${ENTITY_NAMES.get(character)};`;

export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, entityOf);
}

/** What XML can't hold or would turn into a line feed, and an underscore that could start an escape. */
// eslint-disable-next-line no-control-regex -- control characters are what it looks for
const NEEDS_CODE = /[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=[xX][0-9a-fA-F]{1,4}(?![0-9a-zA-Z]))/gu;

/** Text as the type ST_Xstring (ECMA-376 part 1, 22.9.2.19), which spells such characters _xHHHH_. */
function escapeCodes(text: string): string {
  const code = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase();
  return text.replace(NEEDS_CODE, (character) => `_x${code(character).padStart(4, "0")}_`);
}

export function escapeText(text: string): string {
  return escapeXml(escapeCodes(text));
}

/** An element of text. Excel trims the text unless it is told not to. */
export function textXml(name: string, text: string): string {
  const keepSpace = /^\s|\s$|[\n\t]/.test(text) ? ' xml:space="preserve"' : "";
  // Quotes need no escape outside an attribute, and the Journal's JSON is full of them.
  return `<${name}${keepSpace}>${escapeCodes(text).replace(/[&<>]/g, entityOf)}</${name}>`;
}

const MARKUP = /&(#x[0-9a-fA-F]{1,6}|#\d{1,7}|[a-z]+);|<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>/gs;

function characterOf(entity: string): string {
  const character = entity.startsWith("#")
    ? String.fromCodePoint(Number(entity.replace("#", "0")))
    : ENTITIES.get(entity);
  if (character === undefined) throw new SyntaxError(`Unknown entity &${entity};`);
  return character;
}

export function unescapeXml(xml: string): string {
  if (!/[&<\r]/.test(xml)) return xml;
  return xml
    .replace(/\r\n?/g, "\n")
    .replace(MARKUP, (_markup, entity?: string, literal?: string) =>
      entity === undefined ? (literal ?? "") : characterOf(entity),
    );
}

export function unescapeCodes(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([0-9a-fA-F]{4})_/g, (_code, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
