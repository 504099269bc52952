import type { ReactElement } from "react";
import { flatten, labelOf, outline, type Account, type AccountType, type Books } from "../../src/api";
import type { FieldProps } from "./fields";
import { SearchField } from "./search-field";
import { useBooks } from "./session";

export const TYPE_NAMES: Record<AccountType, string> = {
  asset: "Asset",
  liability: "Liability",
  equity: "Equity",
  revenue: "Revenue",
  expense: "Expense",
};

/** "1000 Bank", or the code itself when the chart lacks it. */
export function accountLabel({ chart }: Books, code: string): string {
  const account = chart.get(code);
  return account ? labelOf(account) : code;
}

interface AccountFieldProps extends FieldProps {
  readonly types?: readonly AccountType[];
  /** Which accounts to offer, in place of those that take postings. */
  readonly where?: (account: Account) => boolean;
  /** Leaves other text, such as "6*" or "6000..6999", for a report to read. */
  readonly takesPatterns?: boolean;
  /** Called once a choice is final. */
  readonly onPick?: (code: string) => void;
}

const takesPostings = (account: Account): boolean => account.active && !account.header;

/** Its value is the account's code. */
export function AccountField({
  types,
  where = takesPostings,
  takesPatterns,
  ...field
}: AccountFieldProps): ReactElement {
  const books = useBooks();
  const candidates = flatten(outline(books.chart))
    .filter((account) => where(account) && (types?.includes(account.type) ?? true))
    .map((account) => {
      const parent = books.chart.get(account.parent ?? "");
      const detail = TYPE_NAMES[account.type] + (parent ? ` · ${parent.name}` : "");
      return { value: account.code, label: labelOf(account), name: account.name, detail };
    });
  return (
    <SearchField
      placeholder="Code or name"
      {...field}
      candidates={candidates}
      labelOf={(code) => (takesPatterns || books.chart.has(code) ? accountLabel(books, code) : undefined)}
    />
  );
}
