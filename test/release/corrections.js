/**
 * The figures that main gives differently from a release, on purpose. Any other difference fails, so make each as
 * narrow as it can be: one `report`, the `figures` that change, and `when` the books and the request are affected.
 */
const CORRECTIONS = [];

/** Whether main may differ from the release in this figure. */
export function isCorrected(books, request, figure) {
  return CORRECTIONS.some(
    ({ report, figures, when }) => report === request.name && figures.test(figure) && when(books, request),
  );
}
