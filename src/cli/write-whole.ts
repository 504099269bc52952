import { randomUUID } from "node:crypto";
import {
  chmodSync,
  chownSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt } from "./system-errors";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
export const OWNER_ONLY = 0o600;
const PERMISSIONS = 0o777;
const GROUP_PERMISSIONS = 0o070;

/** Makes an interrupt wait until the code that is running has ended, and then lets it end the program. */
function deferInterrupts(): void {
  const release = (): void => INTERRUPTS.forEach((signal) => process.off(signal, raise));
  const raise = (signal: NodeJS.Signals): void => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.on(signal, raise);
  // A signal is delivered on the next turn of the event loop, and one that finds no listener then is lost.
  setImmediate(() => setImmediate(release));
}

/** Where a name leads, even through a link to a file that isn't there yet. */
function destinationOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return destinationOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function succeeds(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** Opens the draft to those who could read the old file, and to no one else. Some disks keep no owners or modes. */
function copyAccess({ uid, gid, mode }: Stats, draft: string): void {
  const hasGroup = succeeds(() => chownSync(draft, uid, gid)) || succeeds(() => chownSync(draft, -1, gid));
  succeeds(() => chmodSync(draft, mode & PERMISSIONS & ~(hasGroup ? 0 : GROUP_PERMISSIONS)));
}

/** Writes beside the file and then renames, so that the file is never there in part. `mode` is for a new file. */
export function writeWhole(path: string, bytes: Uint8Array, mode?: number): void {
  attempt(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, never replaced.
    if (old && !old.isFile()) return writeFileSync(path, bytes);
    const destination = destinationOf(path);
    const draft = join(dirname(destination), `.wb-${randomUUID()}.tmp`);
    deferInterrupts();
    try {
      writeFileSync(draft, bytes, { flag: "wx", flush: true, mode: old ? OWNER_ONLY : mode });
      if (old) copyAccess(old, draft);
      renameSync(draft, destination);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
