import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { titleOf } from "../../src/subjects/documents/rules/lookup";
import { KINDS, type Document } from "../../src/subjects/documents/rules/model";
import { go } from "../kit/navigation";
import { SIDES } from "./sides";

export function DocumentLink({ document }: { readonly document: Document }): ReactElement {
  const { screen } = SIDES[KINDS[document.kind].role];
  return <Link onClick={() => go(screen, { id: document.id })}>{titleOf(document)}</Link>;
}
