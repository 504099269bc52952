import * as v from "valibot";
import * as field from "../fields";
import { SECTIONS } from "./sections";

export const sectionField = field.since(2, v.picklist(SECTIONS));

export const flowField = v.union([
  v.picklist(["cash", "investing", "financing"]),
  field.since(2, v.literal("operating")),
]);
