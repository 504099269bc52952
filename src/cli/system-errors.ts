import { isLowMemory } from "../values/memory";
import { EXIT, Failure } from "./failure";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder. Check its name.",
  ENOTDIR: "There is no such folder. Check its name.",
  EISDIR: "It is a folder. Name a file.",
  EACCES: "You don't have permission. Choose another place, or ask for access.",
  EPERM: "You don't have permission, or it is open in Excel. Close it, or choose another place.",
  EBUSY: "It is open in another program. Close it there, and try again.",
  ENOSPC: "The disk is full. Make room, and try again.",
  EDQUOT: "Your share of the disk is full. Make room, and try again.",
  EFBIG: "It would be larger than a file may be here. Choose another place, or have the limit raised.",
  EROFS: "That disk is read-only. Choose another place.",
};

/** The code of an error from the system or from Node, such as "ENOENT". */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function couldNot(action: string, error: Error): Failure {
  return new Failure(EXIT.unusable, `Couldn't ${action}. ${REASONS[codeOf(error) ?? ""] ?? error.message}`);
}

/** Turns the system's complaint about an action, such as "read books.xlsx", into a Failure. */
export function attempt<Result>(action: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isComplaint = error instanceof Error && codeOf(error) !== undefined && !isLowMemory(error);
    throw isComplaint ? couldNot(action, error) : error;
  }
}
