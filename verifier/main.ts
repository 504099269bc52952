import "../taskpane/built-ins.js";
import type { OnProgress } from "../src/values/progress";
import { checkBalance, checkBooks, isPack, type Given } from "./check";
import { byId, messageOf } from "./dom";
import { isNote, isProof, listOf } from "./files";
import { adviceView, failureView, progressView, proofView, verdictView, type Outcome } from "./verdict-view";

const fileInput = byId("file", HTMLInputElement);
const witnessInput = byId("witness", HTMLInputElement);
const earlierInput = byId("earlier", HTMLInputElement);
const noteInput = byId("note", HTMLInputElement);

/** A field's own dialog replaces what it holds, and the files may be in different folders. */
function addEarlier(files: readonly File[]): void {
  earlierInput.files = listOf([...(earlierInput.files ?? []), ...files]);
  void run();
}

async function outcomeOf(given: Given, onProgress: OnProgress): Promise<Outcome> {
  try {
    if (isProof(given.file)) return proofView(await checkBalance(given));
    return verdictView(await checkBooks(given, onProgress), addEarlier);
  } catch (error) {
    return failureView(messageOf(error));
  }
}

function show({ summary, details }: Outcome): void {
  byId("summary", HTMLElement).replaceChildren(...summary);
  byId("details", HTMLElement).replaceChildren(...details);
}

const ONE_AT_A_TIME = adviceView(
  "Which of those is the latest?",
  "Drop the latest package or workbook by itself. Give the others as earlier files, in the field above.",
);

const ONLY_A_NOTE = adviceView(
  "A signed note needs its books",
  "The file is in the field for a signed note. Now drop the package or the workbook that it goes with.",
);

/** One file, or a monthly pack and its books in either order. Undefined for any other files. */
async function sorted(files: readonly File[]): Promise<Pick<Given, "file" | "pack"> | undefined> {
  const [first, second, third] = files;
  if (!first || third) return undefined;
  if (!second) return { file: first };
  const [isFirstPack, isSecondPack] = [await isPack(first), await isPack(second)];
  if (isFirstPack === isSecondPack) return undefined;
  return isFirstPack ? { pack: first, file: second } : { pack: second, file: first };
}

/** A pack that was given by itself, and asked for its books. The next file is taken for them. */
let waitingPack: File | undefined;

/** Books that follow a pack would otherwise get a verdict of their own, which could pass for the pack's. */
async function chosenFiles(): Promise<File[]> {
  const files = [...(fileInput.files ?? [])];
  const [only, another] = files;
  const pack = waitingPack;
  waitingPack = only && !another && (await isPack(only)) ? only : undefined;
  if (!pack || !only || another || waitingPack || isProof(only)) return files;
  fileInput.files = listOf([pack, only]);
  return [pack, only];
}

let latestRun = new AbortController();

/** A run stops when the next starts, so that a verdict is never of another file than the one chosen. */
async function run(): Promise<void> {
  latestRun.abort();
  latestRun = new AbortController();
  const { signal } = latestRun;
  const [file] = fileInput.files ?? [];
  const [note] = noteInput.files ?? [];
  if (!file) return show(note ? ONLY_A_NOTE : { summary: [], details: [] });

  show(progressView(`Reading ${file.name}…`));
  const chosen = await sorted(await chosenFiles());
  if (signal.aborted) return;
  if (!chosen) return show(ONE_AT_A_TIME);
  const given = {
    ...chosen,
    typed: witnessInput.value.trim(),
    earlier: [...(earlierInput.files ?? [])],
    note,
  };
  const outcome = await outcomeOf(given, ({ label, done, total }) => {
    if (signal.aborted) throw new Error("Other files were given since.");
    show(progressView(`${label}… ${Math.round((100 * done) / total)}%`));
  });
  if (!signal.aborted) show(outcome);
}

/** A signed note goes to its own field, and leaves the books that were chosen before it. */
function take(files: readonly File[], chosenBefore: readonly File[] = []): void {
  const [note, books] = [files.find(isNote), files.filter((file) => !isNote(file))];
  if (note) noteInput.files = listOf([note]);
  fileInput.files = listOf(books.length > 0 ? books : chosenBefore);
}

fileInput.addEventListener("input", () => take([...(fileInput.files ?? [])]));
byId("form", HTMLFormElement).addEventListener("input", () => void run());
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const { target, dataTransfer } = event;
  const isForAnotherField =
    target instanceof HTMLInputElement && target.type === "file" && target !== fileInput;
  if (!dataTransfer?.files.length || isForAnotherField) return;
  event.preventDefault();
  take([...dataTransfer.files], [...(fileInput.files ?? [])]);
  void run();
});
