import { chartMembers, newChart } from "./charts.js";
import { checkUnprotected } from "./format.js";

/** A sheet's drawings of one kind, "picture" or "chart". Whether charts are also listed as shapes is unconfirmed. */
export function drawings(sheet, kind) {
  const type = kind === "chart" ? "Chart" : "Shape";
  const item = (drawing) => {
    const members = kind === "chart" ? chartMembers(sheet, drawing) : {};
    const remove = () => {
      checkUnprotected(sheet);
      sheet.set(
        "drawings",
        sheet.drawings.filter((other) => other !== drawing),
      );
    };
    return {
      ...members,
      type,
      identity: { Id: drawing.id },
      get: { Id: () => drawing.id, Name: () => drawing.name ?? `${type} 1` },
      methods: { ...members.methods, Delete: remove },
    };
  };
  const add = (...given) => {
    checkUnprotected(sheet);
    const chart = newChart(...given);
    sheet.set("drawings", [...sheet.drawings, chart]);
    return item(chart);
  };
  const all = () => sheet.drawings.filter((drawing) => drawing.kind === kind);
  const byId = (id) => item(all().find((drawing) => drawing.id === id));
  return {
    type: `${type}Collection`,
    items: () => all().map(item),
    methods: { GetItem: byId, _GetItem: byId, ...(kind === "chart" && { Add: add }) },
  };
}
