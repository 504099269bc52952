import { makeCommand } from "../../subjects/make-command";
import { preview } from "../../subjects/preview";
import { NO_BOOKS } from "../../subjects/registry";
import type { Command } from "../../subjects/registry";
import { FORM_1065 } from "../../subjects/tax-lines/form-1065";
import { editionFor, taxLineText } from "../../subjects/tax-lines/forms";
import { accountsOn } from "../../subjects/tax-lines/mapping";
import { suggestLine } from "../../subjects/tax-lines/suggest";
import { givenOn, on, type Dated } from "./year";

/** Every suggestion was accepted, which leaves the loan and the sale of the tiller for the preparer. */
export function taxLines(year: readonly Command[]): Dated[] {
  const setUp = year.filter((command) => command.do === "create" || command.do === "addAccount");
  const { chart } = preview(NO_BOOKS, setUp).books;
  const edition = editionFor(FORM_1065, 2025);
  const accepted = accountsOn(chart, edition).flatMap((account) => {
    const line = account.header ? undefined : suggestLine(chart, edition, account);
    return line
      ? [makeCommand({ do: "updateAccount", code: account.code, taxLine: taxLineText(FORM_1065, line) })]
      : [];
  });
  return givenOn(on(1, 31), accepted);
}
