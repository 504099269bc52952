import type { SubjectName } from "../../src/api";
import type { Target } from "../kit/navigation";
import type { Load } from "./loaded-later";

interface Options {
  /** Also shown before there are books, when `useBooks` gives NO_BOOKS. */
  readonly withoutBooks?: boolean;
  /** The menu holds the screen back while the books don't use this subject. The search always finds it. */
  readonly subject?: SubjectName;
  /** What else an accountant might search for it by. */
  readonly words?: string;
}

export interface ScreenDefinition extends Options {
  readonly id: string;
  readonly title: string;
  /** Imports a module whose default export is the screen. It is fetched on the first visit. */
  readonly load: Load<Target>;
}

/** A heading of the More menu, with the screens for that job. */
export interface Job {
  readonly title: string;
  readonly screens: readonly ScreenDefinition[];
}

export function screen(
  id: string,
  title: string,
  load: Load<Target>,
  options: Options = {},
): ScreenDefinition {
  return { id, title, load, ...options };
}
