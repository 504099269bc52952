import { checkUnprotected } from "./format.js";

/** A sheet's drawings of one kind, "picture" or "chart". Whether charts are also listed as shapes is unconfirmed. */
export function drawings(sheet, kind) {
  const type = kind === "chart" ? "Chart" : "Shape";
  const item = (drawing) => ({
    type,
    identity: { Id: drawing.id },
    get: { Id: () => drawing.id },
    methods: {
      Delete() {
        checkUnprotected(sheet);
        sheet.set(
          "drawings",
          sheet.drawings.filter((other) => other !== drawing),
        );
      },
    },
  });
  const all = () => sheet.drawings.filter((drawing) => drawing.kind === kind);
  const byId = (id) => item(all().find((drawing) => drawing.id === id));
  return {
    type: `${type}Collection`,
    items: () => all().map(item),
    methods: { GetItem: byId, _GetItem: byId },
  };
}
