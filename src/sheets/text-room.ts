/** The widths of letters in a sheet's standard font, in digits, which are what a column's width counts. */
const LETTERS = [
  [/[ .,:;'’()!|ijlftrI-]/g, 0.6],
  [/[A-Zmw@%&]/g, 1.2],
  [/[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uff60]/g, 2],
] as const;
/** No text is taken for narrower than this for each letter, since too much room does less harm than too little. */
const NARROWEST_LETTER = 0.8;

/** About how wide a column must be to hold the text on one line. */
export function widthOfText(text: string): number {
  const width = LETTERS.reduce(
    (total, [letters, each]) => total + (text.match(letters)?.length ?? 0) * (each - 1),
    text.length,
  );
  return Math.max(width, text.length * NARROWEST_LETTER);
}

/** About how many lines the text takes when it is wrapped between words, with so many characters to a line. */
export function linesOf(text: string, width: number): number {
  if (text.length <= width && !text.includes("\n")) return 1;
  const room = Math.max(1, Math.floor(width));
  return text.match(new RegExp(`.{1,${room}}(\\s|$)|.{${room}}|\\n`, "g"))?.length ?? 1;
}

/** The same in a column of that width. */
export function linesInColumn(text: string, width: number): number {
  const isShort = text.length * 2 <= width;
  return linesOf(text, isShort ? width : (width * text.length) / widthOfText(text));
}
