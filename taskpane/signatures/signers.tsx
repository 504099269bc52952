import { useMemo, type ReactElement } from "react";
import { printable } from "../../src/api";
import { signatureReport, type Verdict, type WordedSigner } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { Buttons, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useStore } from "../kit/session";
import { AcceptedKeys } from "./accepted-keys";
import { changeKeyring, keyring } from "./device-keys";

const INTENTS = { good: "success", doubtful: "warning", bad: "error" } as const;

function SignerView({ signer }: { readonly signer: WordedSigner }): ReactElement {
  const { key, title, tone, standing, advice, lines, reach } = signer;

  async function accept(): Promise<void> {
    const body = (
      <>
        <p>Accept it only if its holder gave you just this key, by another way than these books.</p>
        <code>{key}</code>
      </>
    );
    if (await confirm({ title: "Accept this key?", body, yes: "It is their key" })) {
      changeKeyring((now) => now.accepting(key));
    }
  }

  return (
    <div className="stack">
      <Note intent={INTENTS[tone]} title={printable(title)}>
        {advice} {reach}
      </Note>
      <code>{printable(key)}</code>
      <List label={title} items={lines}>
        {(line) => <Row title={printable(line)} />}
      </List>
      {standing !== "accepted" && (
        <Buttons>
          <ActionButton action={accept}>Accept this key…</ActionButton>
        </Buttons>
      )}
    </div>
  );
}

/** Who signed what, by the keys that are accepted on this device. */
export function Signers({
  verdict: { signed, chain },
}: {
  readonly verdict: Verdict;
}): ReactElement | undefined {
  const { keys } = useStore(keyring);
  const report = useMemo(
    () => signed && signatureReport([...chain.files, signed], keys),
    [signed, chain, keys],
  );
  if (!report) return undefined;
  return (
    <Section title="Signatures">
      {report.problems.map((problem) => (
        <Note key={problem} intent="error">
          {problem}
        </Note>
      ))}
      {report.warnings.map((warning) => (
        <Note key={warning} intent="warning">
          {printable(warning)}
        </Note>
      ))}
      {report.signers.map((signer) => (
        <SignerView key={signer.key} signer={signer} />
      ))}
      <List label="About the signatures" items={report.remarks}>
        {(remark) => <Row title={printable(remark)} />}
      </List>
      <details>
        <summary>Keys that you have accepted</summary>
        <div className="stack">
          <AcceptedKeys />
        </div>
      </details>
    </Section>
  );
}
