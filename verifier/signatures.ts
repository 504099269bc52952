import { labelOfKey, type VerifierKey } from "../src/subjects/signatures/rules/keys";
import { Keyring } from "../src/tasks/audit/signatures/keyring";
import type { WordedSigner } from "../src/tasks/audit/signatures/signer-wording";
import type { SignatureReport } from "../src/tasks/audit/signatures/wording";
import type { Verdict } from "../src/tasks/audit/verdict";
import { button, element, input, messageOf, styled } from "./dom";

const STORED_AS = "witness-books:accepted-keys";

/** What the reader has accepted, where the browser refuses a page any storage. */
let unstored: Keyring | undefined;

function acceptedKeys(): Keyring {
  try {
    return unstored ?? new Keyring(localStorage.getItem(STORED_AS) ?? "");
  } catch {
    return (unstored = new Keyring(""));
  }
}

function keep(keyring: Keyring): void {
  try {
    localStorage.setItem(STORED_AS, keyring.text);
  } catch {
    unstored = keyring;
  }
}

/** Each changes the reader's keys, and shows what follows. */
interface Change {
  /** For the company whose books are shown. Throws Refused. */
  readonly accept: (pasted: string) => void;
  readonly forget: (key: VerifierKey) => void;
}

function list(lines: readonly string[]): HTMLElement {
  return element("ul", ...lines.map((line) => element("li", line)));
}

function signerView(signer: WordedSigner, change: Change): HTMLElement {
  const { key, title, tone, standing, advice, lines, reach } = signer;
  const accept = button("Its holder gave me this key: accept it", () => change.accept(key));
  return styled(
    `caution ${tone}`,
    "div",
    element("h3", title),
    element("code", key),
    ...(advice ? [element("p", advice)] : []),
    list(lines),
    element("p", reach),
    ...(standing === "accepted" ? [] : [styled("controls", "div", accept)]),
  );
}

function pasteForm(change: Change): HTMLElement {
  const field = Object.assign(input("text", ""), { size: 40, spellcheck: false, autocomplete: "off" });
  const problem = Object.assign(styled("problem", "span"), { role: "alert" });
  const form = styled(
    "controls",
    "form",
    element("label", "A verifier key, from its holder", field),
    element("button", "Accept the key"),
    problem,
  );
  form.onsubmit = (): void => {
    try {
      change.accept(field.value);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  return form;
}

function keyringView({ keys }: Keyring, change: Change): HTMLElement[] {
  const rows = keys.map((key) => {
    const forget = button("Forget", () => change.forget(key));
    forget.ariaLabel = `Forget ${labelOfKey(key)}`;
    return styled("controls", "div", element("code", key), forget);
  });
  const where = unstored
    ? "This browser lets the page store nothing, so accepted keys last until you close it. Keep them in a note of your own."
    : "Accepted keys are kept in this browser, on this computer.";
  return [pasteForm(change), ...rows, styled("on-screen quiet", "p", where)];
}

function alarmsOf({ problems, warnings }: SignatureReport): HTMLElement[] {
  const lines = [...problems, ...warnings];
  const tone = problems.length > 0 ? "bad" : "doubtful";
  return lines.length > 0
    ? [styled(`caution ${tone}`, "div", element("h3", "Check the signatures"), list(lines))]
    : [];
}

function contentsOf(report: SignatureReport | undefined, keyring: Keyring, change: Change): HTMLElement[] {
  if (!report) {
    const summary = element("summary", "Were these books meant to be signed?");
    return [styled("on-screen quiet", "details", summary, ...keyringView(keyring, change))];
  }
  return [
    element("h3", "Signatures"),
    ...report.signers.map((signer) => signerView(signer, change)),
    ...(report.remarks.length > 0 ? [list(report.remarks)] : []),
    ...keyringView(keyring, change),
  ];
}

export interface SignaturesView {
  /** For under the headline. */
  readonly alarms: HTMLElement;
  readonly section: HTMLElement;
}

/** Who signed what, by the keys that this reader has accepted. Both parts are redrawn when those change. */
export function signaturesView({ signed, chain }: Verdict): SignaturesView {
  const alarms = element("div");
  const section = Object.assign(element("section"), { id: "signatures", tabIndex: -1 });

  function draw(): void {
    if (!signed) return;
    const files = [...chain.files, signed];
    const keyring = acceptedKeys().learningFrom(files);
    keep(keyring);
    const report = keyring.reportOn(files);
    alarms.replaceChildren(...(report ? alarmsOf(report) : []));
    section.replaceChildren(...contentsOf(report, keyring, change));
  }

  const change: Change = {
    accept: (pasted) => redrawWith(acceptedKeys().accepting(pasted, signed?.tip.books.company.name)),
    forget: (key) => redrawWith(acceptedKeys().forgetting(key)),
  };

  function redrawWith(keyring: Keyring): void {
    keep(keyring);
    draw();
    // The control that had the focus is gone.
    section.focus({ preventScroll: true });
  }

  draw();
  return { alarms, section };
}
