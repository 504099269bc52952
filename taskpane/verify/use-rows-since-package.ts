import { useSession, useStore } from "../kit/session";

/** How many Journal rows were recorded in the open package after it was made. None for books that are worked in. */
export function useRowsSincePackage(): number {
  const session = useSession();
  const cover = useStore(session.openPackage.cover);
  const standing = useStore(session.standing);
  if (!cover || standing.status !== "verified") return 0;
  return Math.max(0, standing.checkpoint.rows - cover.checkpoint.rows);
}
