import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { KINDS, titleOf, type Document } from "../../src/subjects/documents/api";
import { go } from "../kit/navigation";
import { SIDES } from "./sides";

export function DocumentLink({ document }: { readonly document: Document }): ReactElement {
  const { screen } = SIDES[KINDS[document.kind].role];
  return <Link onClick={() => go(screen, { id: document.id })}>{titleOf(document)}</Link>;
}
