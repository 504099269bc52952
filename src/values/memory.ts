export const LOW_MEMORY =
  "There isn't enough free memory for a file of this size. Close other programs and try again, or use a computer with more memory.";

/** JavaScript has no error of its own for this, so each engine and zlib is known by its words. */
const FAILED_ALLOCATION = /allocation failed|failed to allocate|(out of|insufficient|not enough) memory/i;

export function isLowMemory(error: unknown): boolean {
  return error instanceof Error && FAILED_ALLOCATION.test(error.message) && !(error instanceof SyntaxError);
}
