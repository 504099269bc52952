import type { ChosenFile } from "../kit/file-button";
import { currentVisit, go } from "../kit/navigation";

type HandedFile = ChosenFile & { readonly encoding?: string };

let handed: { readonly file: HandedFile; readonly visit: number } | undefined;

/** Opens Bank files with a file that was chosen on another screen. */
export function openInBankFiles(file: HandedFile): void {
  go("bank");
  handed = { file, visit: currentVisit.get().serial };
}

/** It lasts through a change of account, but not into a later visit. */
export function handedOver(): HandedFile | undefined {
  return handed?.visit === currentVisit.get().serial ? handed.file : undefined;
}

export function forgetHandedOver(): void {
  handed = undefined;
}
