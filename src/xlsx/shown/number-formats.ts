/** The formats that a file names by number alone (ECMA-376 part 1, 18.8.30), as in the United States. */
const BUILT_IN_FORMATS: Readonly<Record<number, string>> = {
  0: "General",
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  5: "$#,##0_);($#,##0)",
  6: "$#,##0_);[Red]($#,##0)",
  7: "$#,##0.00_);($#,##0.00)",
  8: "$#,##0.00_);[Red]($#,##0.00)",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "m/d/yyyy",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "m/d/yyyy h:mm",
  37: "#,##0_);(#,##0)",
  38: "#,##0_);[Red](#,##0)",
  39: "#,##0.00_);(#,##0.00)",
  40: "#,##0.00_);[Red](#,##0.00)",
  41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
  42: '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)',
  43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
  44: '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)',
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mmss.0",
  48: "##0.0E+0",
  49: "@",
};
/** The other numbers are dates and times of East Asian and Thai Excel. */
const LOCAL_FORMAT = 'yyyy"年"m"月"d"日"';

/** The colours that a format may name, which are the first eight that it may also number. */
const COLOR_NAMES = ["black", "white", "red", "green", "blue", "yellow", "magenta", "cyan"];
/** Where they start in the workbook's palette. */
const FIRST_COLOR = 8;

export function builtInFormat(number: number): string {
  return BUILT_IN_FORMATS[number] ?? LOCAL_FORMAT;
}

/** The places in the workbook's palette of the colours that a format names, as in [Red] or [Color10]. */
export function colorsNamedIn(format: string): number[] {
  return [...format.matchAll(/\[(?:color\s*(\d+)|(\w+))\]/gi)]
    .map(([, number, name = ""]) => (number ? Number(number) - 1 : COLOR_NAMES.indexOf(name.toLowerCase())))
    .filter((place) => place >= 0)
    .map((place) => FIRST_COLOR + place);
}
