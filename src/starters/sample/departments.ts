import type { Dimensions } from "../../books/dimensions/model";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import { givenOn, on, type Dated, type GivenLine } from "./year";

const DESIGN = { Department: "Design and build" };
const SHOP = { Department: "Plant shop" };

const OF_ACCOUNT: Record<string, Dimensions | undefined> = {
  "4010": DESIGN,
  "4020": SHOP,
  "4090": SHOP,
  "5010": SHOP,
  "5020": DESIGN,
};

const PREMISES = ["6100", "6160"];
const BY_FLOOR_AREA = [
  { weight: "70", dimensions: DESIGN },
  { weight: "30", dimensions: SHOP },
];

/** Materials that were bought for a project are the designers'. The other overheads belong to neither department. */
function tagged<Line extends Pick<GivenLine, "account" | "project">>(line: Line): Line {
  const dimensions = line.account === "5010" && line.project ? DESIGN : OF_ACCOUNT[line.account];
  return dimensions ? { ...line, dimensions } : line;
}

function taggedOrSplit(line: GivenLine): GivenLine {
  return PREMISES.includes(line.account) ? { ...line, split: BY_FLOOR_AREA } : tagged(line);
}

function withTags(command: Command): Command {
  if (!("date" in command || "plAccount" in command)) return command;
  switch (command.do) {
    case "post":
      return { ...command, lines: command.lines.map(taggedOrSplit) };
    case "invoice":
    case "bill":
    case "creditNote":
      return { ...command, lines: command.lines.map(tagged) };
    case "addSchedule":
      return { ...command, dimensions: OF_ACCOUNT[command.plAccount] };
    case "recordPayout":
      return { ...command, dimensions: SHOP };
    case "runPayroll":
      return { ...command, employees: command.employees.map((pay) => ({ ...pay, dimensions: DESIGN })) };
    default:
      return command;
  }
}

/** The year's commands, with a department on the lines that have one. */
export function withDepartments(year: readonly Dated[]): Dated[] {
  const values = [DESIGN.Department, SHOP.Department];
  return [
    ...givenOn(on(1, 1), [makeCommand({ do: "addDimension", name: "Department", values })]),
    ...year.map(({ day, command }) => ({ day, command: withTags(command) })),
  ];
}
