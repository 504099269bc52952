import type { ReactElement, ReactNode } from "react";
import type { PostedLine } from "../../src/api";
import { accountLabel } from "./account-field";
import { placeOf, titleOf } from "./entry-row";
import { Row } from "./list";
import { MoneyText } from "./money";
import { go } from "./navigation";
import { useBooks } from "./session";

interface PostingRowProps {
  readonly posting: PostedLine;
  /** For a list of more than one account's lines. */
  readonly namesAccount?: boolean;
  /** Under the amount, such as a running balance. */
  readonly asideDetail?: ReactNode;
}

/** One line of a posted entry in a List, marked Dr or Cr. It opens the entry in the Journal. */
export function PostingRow({
  posting: { entry, line },
  namesAccount,
  asideDetail,
}: PostingRowProps): ReactElement {
  const books = useBooks();
  const details = [placeOf(entry), namesAccount && accountLabel(books, line.account), line.memo];
  return (
    <Row
      title={titleOf(books, entry)}
      detail={details.filter(Boolean).join(" · ")}
      aside={
        <>
          <MoneyText amount={line.debit + line.credit} />
          <span className="quiet side">{line.debit > 0n ? " Dr" : " Cr"}</span>
        </>
      }
      asideDetail={asideDetail}
      onClick={() => go("journal", { entry: entry.number })}
    />
  );
}
