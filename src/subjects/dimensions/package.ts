import { section, when, type SectionProvider } from "../package-section";
import { dividesProfit } from "./report";

/** A tab has 31 characters, and takes few signs. */
const FITS_A_TAB = /^[A-Za-z ]{1,24}$/;

export const dimensionSections: SectionProvider = {
  heading: "Statements",
  order: 35,
  sections: (books, period) =>
    [...books.dimensions.keys()].flatMap((name, place) =>
      when(
        dividesProfit(books, period, name),
        section(
          `P&L by ${FITS_A_TAB.test(name) ? name : `dimension ${place + 1}`}`,
          { name: "profit-and-loss-by", to: period.to, of: name },
          `Revenue and expenses, with a column for each value of ${name}.`,
        ),
      ),
    ),
};
