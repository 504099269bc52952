import type { Subject } from "../subject";
import { memberAccountsStayFit, setMembers } from "./rules/set-members";
import { setMemberYearToDate } from "./rules/year-to-date";
import { NO_MEMBERS } from "./rules/model";

export const members = {
  state: { members: NO_MEMBERS },
  rules: [setMembers, setMemberYearToDate],
  accountGuards: [memberAccountsStayFit],
} satisfies Subject;
