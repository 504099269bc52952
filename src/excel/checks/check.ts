import type { Call, Calls } from "../calls";
import { codeOf } from "../errors";

/** An empty, unprotected sheet that a check may do anything to. */
export interface Scratch {
  readonly call: Call;
  readonly calls: Calls;
  readonly sheetId: string;
  readonly sheet: Excel.Worksheet;
}

export interface Finding {
  readonly holds: boolean;
  readonly seen: string;
}

export interface Check {
  readonly assumption: string;
  run(scratch: Scratch): Promise<Finding>;
}

export function check(assumption: string, run: Check["run"]): Check {
  return { assumption, run };
}

export function expecting(actual: unknown, expected: unknown): Finding {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  const holds = got === wanted;
  return { holds, seen: holds ? `Excel gave ${got}.` : `Excel gave ${got}, where ${wanted} was expected.` };
}

/** Whether Excel refuses what `queue` asks for. */
export async function refuses(call: Call, queue: () => void): Promise<Finding> {
  try {
    queue();
    await call.sync();
    return { holds: false, seen: "Excel allowed it." };
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    return { holds: true, seen: `Excel refused (${code}).` };
  }
}
