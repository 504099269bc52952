/** The columns that our CSV export always has. One for each dimension follows them. */
export const CSV_HEADINGS: readonly string[] =
  "Entry,Date,Kind,Account,Account Type,Debit,Credit,Currency,Memo,Line Memo,Ref,Project".split(",");
