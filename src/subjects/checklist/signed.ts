import { lateEntries, latestSignOff, movedSince } from "./rules/lapse";
import { SIGNERS, type Signer } from "./rules/model";
import { countOf, sameIgnoringCase } from "../../values/text";
import { someOf, type Closing, type Item, type ItemProvider } from "../checklist-item";
import { onTheChecklist } from "./own-item";

export const SIGNER_NAMES: Record<Signer, string> = { preparer: "Preparer", reviewer: "Reviewer" };

function itemOf({ books, through }: Closing, role: Signer): Item {
  const item = {
    key: role,
    title: `${SIGNER_NAMES[role]}'s sign-off`,
    about: { kind: "signOff", role },
    remedy: onTheChecklist(role, "Sign…"),
  } as const;
  const signOff = latestSignOff(books, through, role);
  if (!signOff) return { ...item, status: "open", detail: "Not signed." };
  const { name, note, open = [], stamp } = signOff;
  const signed = { ...item, stamp: { ...stamp, by: name } };
  const moved = movedSince(books, through, signOff);
  if (moved.length > 0) {
    const late = lateEntries(books, through, signOff).map(({ number }) => String(number));
    const causes = [
      late.length > 0 && `${late.length === 1 ? "entry" : "entries"} ${someOf(late)}`,
      moved.some(({ account }) => signOff.chart.get(account.code, account).type !== account.type) &&
        "a change of type",
    ];
    const detail = `Lapsed: ${causes.filter(Boolean).join(" and ")} moved ${countOf(moved.length, "account")} after it was signed.`;
    return { ...signed, status: "lapsed", detail, remedy: onTheChecklist(role, "See what moved…") };
  }
  const preparer = latestSignOff(books, through, "preparer");
  const remarks = [
    role === "reviewer" && sameIgnoringCase(name, preparer?.name ?? "") && "The same name as the preparer.",
    signOff.signature && "Signed with a key.",
    open.length > 0 && `Signed with ${countOf(open.length, "item")} open.`,
    note,
  ];
  return { ...signed, status: "done", detail: remarks.filter(Boolean).join(" ") };
}

/** Far down the order, so that they stay last whatever is added. */
export const signOffs: ItemProvider = {
  heading: { title: "Sign-offs", order: 1000 },
  items: (closing) => SIGNERS.map((role) => itemOf(closing, role)),
};
