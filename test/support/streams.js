import { vi } from "vitest";
import { liveCalls } from "../../functions/live";

/** Test files share the list of live calls, and a cancellation is lost if the next Excel starts before it arrives. */
export async function cancelAll(...streams) {
  for (const stream of streams) stream.cancel();
  await vi.waitUntil(() => liveCalls().length === 0, { timeout: 20_000 });
}
