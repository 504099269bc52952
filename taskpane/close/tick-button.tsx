import type { ReactElement } from "react";
import { makeCommand, toDecimal, workpaperKey, type Day } from "../../src/api";
import type { Task } from "../../src/subjects/checklist/api";
import { ActionButton } from "../kit/action";
import { usePost } from "../kit/commands";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";

interface TickButtonProps {
  readonly task: Task;
  readonly through: Day;
  readonly note?: string;
  /** Given on the item's own screen, where this is the main button. */
  readonly onTicked?: () => void;
}

/** A tie-out's cell is read again at the click, so that what is recorded is what it holds. */
export function TickButton({ task, through, note, onTicked }: TickButtonProps): ReactElement {
  const { close } = useSession();
  const { digits } = useBooks().company;
  const post = usePost();
  async function tick(): Promise<void> {
    if (task.tieOut) await close.refresh();
    const reading = task.tieOut && close.facts.get().workpapers.get(workpaperKey(task.tieOut));
    if (reading && "problem" in reading) return announceFailure(reading.problem);
    const workpaper = reading && toDecimal(reading.amount, digits);
    const command = makeCommand({ do: "tickChecklistItem", id: task.id, through, note, workpaper });
    const [refused] = await post([command], { done: `Ticked “${task.title}”.`, onPosted: onTicked });
    if (refused) announceFailure(refused.message);
  }
  return (
    <ActionButton size={onTicked ? "medium" : "small"} appearance={onTicked && "primary"} action={tick}>
      Tick
    </ActionButton>
  );
}
