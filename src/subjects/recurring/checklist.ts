import { POSTINGS, type ItemProvider } from "../checklist-item";
import { dueItem } from "../register-items";
import { recurringDue } from "./due";

export const recurringPosted: ItemProvider = {
  heading: POSTINGS,
  order: 30,
  items: ({ books, through }) =>
    books.recurring.isEmpty()
      ? []
      : dueItem("recurring", "Recurring entries", "are", recurringDue(books, through)),
};
