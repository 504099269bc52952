import { labelOf } from "../../books/chart/model";
import { longDay } from "../../values/day";
import { hasPostings, section, type Section, type SectionProvider } from "../package-section";
import { reconciledOf } from "./rules/items";
import { reconciliationStatuses } from "./status";

/** Each bank and card account's last reconciliation by the day. */
export const reconciliationSections: SectionProvider = {
  heading: "Support for the balances",
  order: 10,
  sections(books, { to }) {
    const accounts = reconciliationStatuses(books).filter(({ account }) =>
      hasPostings(books, account.code, to),
    );
    const sections = accounts.map(({ account }): Section => {
      const tab = `Reconciliation ${/^\d{1,16}$/.test(account.code) ? account.code : `(${account.id})`}`;
      const made = reconciledOf(books, account.code).history.findLast(({ date }) => date <= to);
      const request = { name: "reconciliation", to: made?.date, of: account.code };
      if (made)
        return section(tab, request, `${labelOf(account)}, to its statement of ${longDay(made.date)}.`);
      return {
        ...section(tab, request),
        lack: `${labelOf(account)} has no reconciled statement by this date.`,
      };
    });
    return sections.some(({ lack }) => !lack) ? sections : [];
  },
};
