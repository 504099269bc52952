// What the pane may use.
export { balanceOn, scheduleTieOuts } from "./balances";
export { schedulesWaiting } from "./home";
export { KINDS } from "./rules/add";
export { monthEndsOf, plannedThrough, trackOf } from "./rules/figures";
export { cancellationOf, type Cancellation, type Schedule, type ScheduleKind } from "./rules/model";
export { sourcesIn, unclaimed } from "./sources";
