import type { BankColumns } from "../../../subjects/bank/rules/model";
import type { Grid, GridRow } from "./grid";
import { headingsMeaning } from "./headings";

/** A sign that a row moved no money. The running balance has the last word, where it shows either way. */
export interface Doubt {
  readonly reason: string;
  /** Whether it counts when the balance shows nothing. */
  readonly isLikelyReal: boolean;
}

const NEVER_POSTED =
  /^(failed|cancell?ed|declined|denied|rejected|blocked|reverted|void(ed)?|expired|incomplete|uncaptured|requires_\w+|storniert|abgelehnt)$/i;
export const NOT_YET_POSTED =
  /^(pending|processing|scheduled|unposted|authori[sz]ed|ausstehend|(umsatz )?vorgemerkt|en attente|pendiente)$/i;
const POSTED =
  /^(posted|cleared|complete|sent|paid|settled|succe|issued|booked|reconciled|approved|processed|available|(partially )?refunded|abgeschlossen|gebucht|$)/i;
/** PayPal's kinds of row. */
const MOVES_NOTHING =
  /^((general |void of |re)?authori[sz]ation|shopping cart item|(invoice|request) (sent|received|item)|memo)$/i;
const MAY_MOVE_NOTHING = /\b(hold|order)\b/i;
const FUNDING = /^(bank deposit to pp|add funds from)/i;

export function isKnownStatus(status: string): boolean {
  return [POSTED, NOT_YET_POSTED, NEVER_POSTED].some((words) => words.test(status));
}

export function doubter(grid: Grid, columns: BankColumns): (row: GridRow) => Doubt | undefined {
  const [type] = headingsMeaning("type", grid.headings);
  const impact = grid.find("Balance Impact", "Auswirkung auf Guthaben");
  const statuses = [columns.status, grid.find("Info")];
  return (row) => {
    const [kind, effect] = [row.text(type), row.text(impact)];
    const status = statuses.map((heading) => row.text(heading)).find(Boolean) ?? "";
    const ofStatus = `its status is ${status}`;
    const ofKind = `it is of the type ${kind}, and the balance didn't move`;
    if (/^memo$/i.test(effect)) return { reason: "it is a memo, which moves no money", isLikelyReal: false };
    if (NEVER_POSTED.test(status)) return { reason: ofStatus, isLikelyReal: false };
    if (effect !== "") return undefined;
    if (MOVES_NOTHING.test(kind))
      return { reason: `it is of the type ${kind}, which moves no money`, isLikelyReal: false };
    if (NOT_YET_POSTED.test(status)) {
      return { reason: ofStatus, isLikelyReal: FUNDING.test(kind) && row.text(columns.balance) !== "" };
    }
    return MAY_MOVE_NOTHING.test(kind) ? { reason: ofKind, isLikelyReal: true } : undefined;
  };
}
