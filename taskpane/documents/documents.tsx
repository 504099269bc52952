import type { ReactElement } from "react";
import { kindIn, type ControlRole } from "../../src/subjects/documents/api";
import type { Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { DocumentForm } from "./document-form";
import { DocumentList } from "./document-list";
import { DocumentView } from "./document-view";
import { OpenItemsForm } from "./open-items-form";
import { PaymentForm } from "./payment-form";
import { ApplyForm, WriteOffForm } from "./settle-forms";
import "./documents.css";

/** With an `id`, that document: `action` may pay it, write it off, apply a credit, or start a new one from it. */
export function Documents({ side, id, action }: Target & { readonly side: ControlRole }): ReactElement {
  const document = useBooks().documents.byId.get(id ?? "");
  if (action === "add" || action === "credit") {
    return <DocumentForm kind={kindIn(side, action === "credit")} model={document} />;
  }
  if (action === "prepayment") return <DocumentForm kind={kindIn(side, true)} isPrepayment />;
  if (action === "list") return <OpenItemsForm side={side} />;
  if (!document) return <DocumentList side={side} />;
  if (action === "pay") return <PaymentForm document={document} />;
  if (action === "writeOff") return <WriteOffForm document={document} />;
  return action === "apply" ? <ApplyForm document={document} /> : <DocumentView document={document} />;
}
