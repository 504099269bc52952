import type { OnProgress } from "../src/values/progress";
import { checkBalance, checkBooks, isProof, type Given } from "./check";
import { byId, messageOf } from "./dom";
import { failureView, progressView, proofView, verdictView, type Outcome } from "./verdict-view";

const fileInput = byId("file", HTMLInputElement);
const witnessInput = byId("witness", HTMLInputElement);
const earlierInput = byId("earlier", HTMLInputElement);
const noteInput = byId("note", HTMLInputElement);

async function outcomeOf(given: Given, onProgress: OnProgress): Promise<Outcome> {
  try {
    if (isProof(given.file)) return proofView(await checkBalance(given));
    return verdictView(await checkBooks(given, onProgress));
  } catch (error) {
    return failureView(messageOf(error));
  }
}

function show({ summary, details }: Outcome): void {
  byId("summary", HTMLElement).replaceChildren(...summary);
  byId("details", HTMLElement).replaceChildren(...details);
}

let latestRun = new AbortController();

/** A run stops when the next starts, so that a verdict is never of another file than the one chosen. */
async function run(): Promise<void> {
  latestRun.abort();
  latestRun = new AbortController();
  const { signal } = latestRun;
  const [file] = fileInput.files ?? [];
  if (!file) return show({ summary: [], details: [] });

  show(progressView(`Reading ${file.name}…`));
  const given = {
    file,
    typed: witnessInput.value.trim(),
    earlier: earlierInput.files?.[0],
    note: noteInput.files?.[0],
  };
  const outcome = await outcomeOf(given, ({ label, done, total }) => {
    signal.throwIfAborted();
    show(progressView(`${label}… ${Math.round((100 * done) / total)}%`));
  });
  if (!signal.aborted) show(outcome);
}

byId("form", HTMLFormElement).addEventListener("input", () => void run());
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const { target, dataTransfer } = event;
  const isForAnotherField =
    target instanceof HTMLInputElement && target.type === "file" && target !== fileInput;
  if (!dataTransfer?.files.length || isForAnotherField) return;
  event.preventDefault();
  fileInput.files = dataTransfer.files;
  void run();
});
