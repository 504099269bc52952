import type { Account } from "../../books/chart/model";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { membersEquity } from "./equity-report";
import { memberAmountsMissing } from "./home";
import { MEMBER_CAUTIONS } from "./input-checks/cautions";
import { k1 } from "./k1-report";
import { reach } from "./locked";
import { equitySections, k1Section } from "./package";
import { memberAccountsStayFit, setMembers } from "./rules/set-members";
import { setMemberYearToDate } from "./rules/year-to-date";
import { holdersOf, NO_MEMBERS } from "./rules/model";
import { membersAsOwners } from "./rules/earnings";
import { equityFlowsOf } from "./party-flows";

const isOwnersCapital = ({ type, name }: Account): boolean =>
  type === "equity" && /partner|member/i.test(name);

export const members = {
  state: { members: NO_MEMBERS },
  rules: [setMembers, setMemberYearToDate],
  owners: membersAsOwners,
  partyFlows: equityFlowsOf,
  accountGuards: [memberAccountsStayFit],
  cautions: MEMBER_CAUTIONS,
  reports: [membersEquity, k1],
  packageSections: [equitySections, k1Section],
  contraAccounts: (books) => holdersOf(books.members).flatMap(({ distributions }) => distributions),
  homeItems: [memberAmountsMissing],
  reach,
  carry,
  isUsed: (books) => books.members !== NO_MEMBERS || books.chart.some(isOwnersCapital),
} satisfies Subject;
