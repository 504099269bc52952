import { openDelivery, type Delivery } from "../src/tasks/audit/delivery";
import { checkProof } from "../src/tasks/audit/proof";
import { checkpointWitness, verdictOn, workbookWitness } from "../src/tasks/audit/verdict";
import type { Witness } from "../src/tasks/audit/witness";
import { bytesOf } from "../src/values/file";
import { finishInSlices, type OnProgress } from "../src/values/progress";
import { banner, failureView, proofView, verdictView } from "./view";

function inputNamed(id: string): HTMLInputElement {
  const input = document.getElementById(id);
  if (input instanceof HTMLInputElement) return input;
  throw new Error(`The page has no ${id} field.`);
}

const [fileInput, witnessInput, earlierInput] = [
  inputNamed("file"),
  inputNamed("witness"),
  inputNamed("earlier"),
];

async function deliveryOf(file: File): Promise<Delivery> {
  return openDelivery(await bytesOf(file));
}

async function check(file: File, onProgress: OnProgress): Promise<HTMLElement[]> {
  const typed = witnessInput.value.trim();
  if (/\.json$/i.test(file.name))
    return proofView(checkProof(new TextDecoder().decode(await bytesOf(file)), typed));
  const witnesses: Witness[] = typed === "" ? [] : [checkpointWitness(typed)];
  const [earlier] = earlierInput.files ?? [];
  if (earlier) witnesses.push(await finishInSlices(workbookWitness(await deliveryOf(earlier)), onProgress));
  return verdictView(
    file.name,
    await finishInSlices(verdictOn(await deliveryOf(file), witnesses), onProgress),
  );
}

let latestRun = 0;

/** Only the latest run may show anything, so that a verdict is never of another file than the one chosen. */
async function run(): Promise<void> {
  const thisRun = ++latestRun;
  const show = (...parts: HTMLElement[]): void => {
    if (thisRun === latestRun) document.getElementById("result")?.replaceChildren(...parts);
  };
  const [file] = fileInput.files ?? [];
  if (!file) return show();
  show(banner(`Reading ${file.name}…`, "doubtful"));
  try {
    const onProgress: OnProgress = ({ label, done, total }) =>
      show(banner(`${label}… ${Math.round((100 * done) / total)}%`, "doubtful"));
    show(...(await check(file, onProgress)));
  } catch (error) {
    show(...failureView(error instanceof Error ? error.message : String(error)));
  }
}

document.addEventListener("input", () => void run());
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const files = event.dataTransfer?.files;
  if (!files?.length || event.target === earlierInput) return;
  event.preventDefault();
  fileInput.files = files;
  void run();
});
