import { countOf, Store, type Entry } from "../../src/api";
import { shortDay } from "./days";
import { currentVisit } from "./navigation";

export interface Message {
  readonly intent: "success" | "error";
  readonly text: string;
  /** An entry to offer a link to. */
  readonly entry?: number;
}

/** The one message at the foot of the pane. */
export const message = new Store<Message | undefined>(undefined);

let announcedOn = currentVisit.get().serial;

// A form may leave as it posts, so its success is shown on the next screen too, and no further.
currentVisit.subscribe(() => {
  const isStale = currentVisit.get().serial > announcedOn + 1;
  if (isStale && message.get()?.intent === "success") message.set(undefined);
});

/** A sentence may end in a name that has a full stop of its own, as "Acme Corp." does. */
const withSingleStops = (text: string): string => text.replace(/([^.]\.)\.(?= |$)/g, "$1");

export function announce(text: string, entry?: number): void {
  announcedOn = currentVisit.get().serial;
  message.set({ intent: "success", text: withSingleStops(text), entry });
}

export function announcePosted(entries: readonly Entry[]): void {
  const last = entries.at(-1);
  if (!last) return announce("Recorded in the Journal.");
  if (entries.length > 1) return announce(`Posted ${countOf(entries.length, "entry", "entries")}.`);
  announce(`Posted entry ${last.number}, dated ${shortDay(last.date)}.`, last.number);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Once something else is tried or a field is changed, the last failure no longer says how things stand. */
export function forgetFailure(): void {
  if (message.get()?.intent === "error") message.set(undefined);
}

export function announceFailure(error: unknown): void {
  message.set({ intent: "error", text: messageOf(error) });
}
