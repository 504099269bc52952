import { accessDenied, invalidArgument, notModelled } from "../errors.js";

function oneOf(choices) {
  return (value) => {
    if (!(value in choices)) throw notModelled(`the format value ${value}`);
    return choices[value];
  };
}

export function color(value) {
  if (!/^#[0-9a-f]{6}$/i.test(value)) throw invalidArgument(`${value} is not a colour`);
  return value;
}

export function between(least, most) {
  return (value) => {
    if (!(value >= least && value <= most)) throw invalidArgument(`${value} is out of range`);
    return value;
  };
}

const rule = oneOf({ Continuous: "single", Double: "double" });

/** Each format property of the API: the style property that it sets, and how its value is checked. */
const PROPERTIES = {
  "font.bold": ["bold", Boolean],
  "font.italic": ["italic", Boolean],
  "font.size": ["size", between(1, 409)],
  "font.color": ["color", color],
  "fill.color": ["fill", color],
  horizontalAlignment: ["align", oneOf({ Left: "left", Center: "center", Right: "right" })],
  indentLevel: ["indent", between(0, 250)],
  wrapText: ["wrap", Boolean],
  "borders.top.style": ["ruleAbove", rule],
  "borders.bottom.style": ["ruleBelow", rule],
};

/** The style for nested format properties, as `setCellProperties` takes them. */
export function styleOf(format, prefix = "") {
  const style = {};
  for (const [key, value] of Object.entries(format)) {
    const [name, checked] = PROPERTIES[prefix + key] ?? [];
    if (name) style[name] = checked(value);
    else if (typeof value === "object") Object.assign(style, styleOf(value, `${prefix}${key}.`));
    else throw notModelled(`the format property ${prefix}${key}`);
  }
  return style;
}

/** Only the properties that were asked for, out of those that are modelled. */
function pick(all, wanted) {
  const entries = Object.entries(wanted).map(([name, inner]) => {
    if (!(name in all)) throw notModelled(`getting the cell property ${name}`);
    return [name, inner === true ? all[name] : pick(all[name], inner)];
  });
  return Object.fromEntries(entries);
}

/** A style as `getCellProperties` gives it, with Excel's defaults for what it doesn't set. */
export function cellProperties(style, wanted) {
  const {
    bold = false,
    italic = false,
    size = 11,
    color = "#000000",
    fill = "#FFFFFF",
    wrap = false,
  } = style;
  const horizontalAlignment = { left: "Left", center: "Center", right: "Right" }[style.align] ?? "General";
  const format = {
    font: { bold, italic, size, color },
    fill: { color: fill },
    horizontalAlignment,
    wrapText: wrap,
  };
  return pick({ format }, wanted);
}

/** Whether the API may restyle a protected sheet that lets users do so is unconfirmed, so it may not. */
export function checkUnprotected(sheet) {
  if (sheet.protection) throw accessDenied("the sheet");
}

export function rangeFormat(sheet, area) {
  const setter = (path) => (value) => {
    checkUnprotected(sheet);
    sheet.styleArea(area, styleOf({ [path]: value }));
  };
  const setters = (prefix, names) =>
    Object.fromEntries(names.map((name) => [name, setter(prefix + name[0].toLowerCase() + name.slice(1))]));
  const border = (edge) => ({
    type: "RangeBorder",
    identity: { SideIndex: edge },
    set: setters(oneOf({ EdgeTop: "borders.top.", EdgeBottom: "borders.bottom." })(edge), ["Style"]),
  });
  return {
    type: "RangeFormat",
    set: {
      ...setters("", ["HorizontalAlignment", "IndentLevel", "WrapText"]),
      ColumnWidth(points) {
        checkUnprotected(sheet);
        // A character of the default font is 7 pixels, a column pads by 5, and a pixel is 0.75 points.
        const characters = between(0, 255)(Math.round((points / 0.75 - 5) / 0.07) / 100);
        const widths = [...sheet.columnWidths];
        for (let column = area.column; column < area.column + area.columns; column++)
          widths[column] = characters;
        sheet.set("columnWidths", widths);
      },
    },
    methods: {
      AutofitRows() {
        checkUnprotected(sheet);
        const heights = sheet.rowHeights.slice();
        heights.forEach((_, row) => row >= area.row && row < area.row + area.rows && delete heights[row]);
        sheet.set("rowHeights", heights);
      },
    },
    children: {
      Font: () => ({ type: "RangeFont", set: setters("font.", ["Bold", "Italic", "Size", "Color"]) }),
      Fill: () => ({ type: "RangeFill", set: setters("fill.", ["Color"]) }),
      Borders: () => ({ type: "RangeBorderCollection", methods: { GetItem: border } }),
    },
  };
}
