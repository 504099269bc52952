import type { ReactElement } from "react";
import { aboutCarriedPart } from "../../src/api";
import { useBooks } from "./session";

/** For a list of entries that reaches back past a cut-over, and would otherwise look whole. */
export function CarriedNote(): ReactElement | undefined {
  const text = aboutCarriedPart(useBooks());
  return text === undefined ? undefined : <p className="quiet">{text}</p>;
}
