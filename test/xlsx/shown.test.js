import { describe, expect, test } from "vitest";
import { parseArea } from "../../src/values/area";
import { Archive } from "../../src/xlsx/archive";
import { readShown } from "../../src/xlsx/shown/read";
import { nameOf } from "../../src/xlsx/xml-scanner";
import { handMade } from "./samples";

const ONE_CELL = '<sheetData><row><c s="1"><v>1</v></c></row></sheetData>';
const link = (kind) => `<Relationship Id="${kind}" Type="t/${kind}" Target="${kind}.xml"/>`;

/** The look of a sheet, given the XML inside it and that of the other parts, by their kinds. */
function lookOf(sheet, { styles, theme, sharedStrings, ...attached } = {}) {
  const shared = Object.entries({
    worksheet: `<worksheet>${sheet}</worksheet>`,
    styles,
    theme,
    sharedStrings,
  }).filter(([, xml]) => xml);
  const listOf = (parts) => `<Relationships>${parts.map(([kind]) => link(kind)).join("")}</Relationships>`;
  const parts = {
    "xl/w.xml": '<workbook><sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>',
    "xl/_rels/w.xml.rels": listOf(shared),
    "xl/_rels/worksheet.xml.rels": listOf(Object.entries(attached)),
    ...Object.fromEntries(
      [...shared, ...Object.entries(attached)].map(([kind, xml]) => [`xl/${kind}.xml`, xml]),
    ),
  };
  return readShown(new Archive(handMade("", { parts }))).sheets[0].look();
}

const stylesWith = (font, fill = "") =>
  `<styleSheet><fonts><font/><font>${font}</font></fonts><fills><fill/><fill>${fill}</fill></fills>
    <cellXfs><xf/><xf fontId="1" fillId="1"/></cellXfs></styleSheet>`;

describe("a cell's look", () => {
  test("takes its color and font from the theme, whose first two colors are numbered the other way round", () => {
    const theme = `<theme><themeElements><clrScheme><dk1><sysClr lastClr="102030"/></dk1><lt1><srgbClr val="C86400"/></lt1></clrScheme>
      <fontScheme><minorFont><latin typeface="Webdings"/></minorFont></fontScheme></themeElements></theme>`;
    const styles = stylesWith(
      '<color theme="0" tint="-0.5"/><name val="Calibri"/><scheme val="minor"/>',
      '<patternFill patternType="solid"><fgColor theme="1"/></patternFill>',
    );
    expect(lookOf(ONE_CELL, { styles, theme }).lookAt(0, 0)).toMatchObject({
      color: [100, 50, 0],
      fills: [[16, 32, 48]],
      font: "Webdings",
    });
  });

  test.each([
    ["a pattern", '<patternFill patternType="darkGray"/>'],
    [
      "a gradient",
      '<gradientFill><stop><color rgb="00000000"/></stop><stop><color indexed="9"/></stop></gradientFill>',
    ],
  ])("has every color of %s behind it", (_, fill) => {
    expect(
      lookOf(ONE_CELL, { styles: stylesWith("", fill) })
        .lookAt(0, 0)
        .fills.map(String),
    ).toEqual(["0,0,0", "255,255,255"]);
  });

  test("has the fonts of a shared text's runs", () => {
    const sharedStrings =
      '<sst><si><t>a</t></si><si><r><t>b</t></r><r><rPr><sz val="2"/></rPr><t>c</t></r></si></sst>';
    const look = lookOf('<sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row></sheetData>', {
      sharedStrings,
    });
    expect([look.runsAt(0, 0), look.runsAt(0, 1)]).toMatchObject([undefined, [{ size: 2 }]]);
  });
});

describe("a sheet's look", () => {
  test("has the smaller of two widths, and the usual one elsewhere", () => {
    const columns =
      '<sheetFormatPr defaultColWidth="3"/><cols><col min="1" max="2" width="20"/><col min="2" max="2" hidden="true"/></cols>';
    expect([0, 1, 2].map(lookOf(columns + ONE_CELL).columnWidth)).toEqual([20, 0, 3]);
  });

  test("has the conditional formats of later versions of Excel", () => {
    const rule = `<extLst><ext><x14:conditionalFormatting><x14:cfRule><x14:dxf><font><strike/></font></x14:dxf></x14:cfRule>
      <xm:sqref>A1 C:C</xm:sqref></x14:conditionalFormatting></ext></extLst>`;
    expect(lookOf(ONE_CELL + rule).conditionalFormats).toEqual([
      { areas: [parseArea("A1"), parseArea("C1:C1048576")], look: { isStruck: true }, hidesValue: false },
    ]);
  });

  test("places a drawing by its size, past a hidden row", () => {
    // Two rows of 15 points, and the hidden one between them.
    const drawing = `<wsDr><oneCellAnchor><from><col>1</col><row>0</row></from><ext cx="127000" cy="381000"/></oneCellAnchor></wsDr>`;
    const rows = '<sheetData><row r="2" hidden="1"/></sheetData>';
    expect(lookOf(rows, { drawing }).overlays).toMatchObject([{ area: parseArea("B1:B3") }]);
  });

  test("has what a PivotTable or a picture in a cell fills", () => {
    const pivotTable = '<pivotTableDefinition><location ref="B2:C5"/></pivotTableDefinition>';
    expect(
      lookOf('<sheetData><row><c vm="1"><v>1</v></c></row></sheetData>', { pivotTable }).overlays,
    ).toMatchObject([
      { kind: "filler", area: parseArea("B2:C5") },
      { kind: "filler", area: parseArea("A1") },
    ]);
  });

  test.each([
    ["cells within an extension", `<extLst>${ONE_CELL}</extLst>`],
    ["a row within a cell", '<sheetData><row><c><row r="5"/></c></row></sheetData>'],
    ["a text in a cell of numbers", "<sheetData><row><c><is><t>a</t></is></c></row></sheetData>"],
    ["a value cut in two", "<sheetData><row><c><v>1<b/>2</v></c></row></sheetData>"],
    ["a shared text of another namespace", ONE_CELL, { sharedStrings: "<sst><x:si/></sst>" }],
    ["a color named in two ways", ONE_CELL, { styles: stylesWith('<color rgb="FF000000" theme="0"/>') }],
    ["a font with two sizes", ONE_CELL, { styles: stylesWith('<sz val="1"/><sz val="11"/>') }],
    ["a merge of no range", `${ONE_CELL}<mergeCells><mergeCell ref="every cell"/></mergeCells>`],
    [
      "a drawing with no end",
      ONE_CELL,
      { drawing: '<wsDr><absoluteAnchor><ext cx="1" cy="1e15"/></absoluteAnchor></wsDr>' },
    ],
  ])("is unknown with %s", (_, sheet, parts) => expect(lookOf(sheet, parts)).toBeUndefined());
});

test("no longer name passes for one of a cell's, and no attribute with a prefix for a plain one", () => {
  const longer = ["value", "conditionalFormatting", "x:hidden"].map(nameOf);
  expect(Math.min(...longer)).toBeGreaterThan(nameOf("zzzz"));
  expect([nameOf("x:s") === nameOf("s"), nameOf("r:id") === nameOf("rel:id")]).toEqual([false, true]);
});
