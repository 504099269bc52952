import { createContext, use, useSyncExternalStore } from "react";
import { NO_BOOKS, type Books, type Readable, type Session } from "../../src/api";

export const SessionContext = createContext<Session | undefined>(undefined);
export const BooksContext = createContext<Books>(NO_BOOKS);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("The pane isn't connected to a workbook.");
  return session;
}

/** The verified books. Only a screen registered as `withoutBooks` is ever given NO_BOOKS. */
export function useBooks(): Books {
  return use(BooksContext);
}

export function useStore<Value>(store: Readable<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
