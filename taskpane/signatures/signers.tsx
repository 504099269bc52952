import { useEffect, useMemo, type ReactElement } from "react";
import { printable } from "../../src/api";
import type { Verdict, WordedSigner } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { Buttons, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useStore } from "../kit/session";
import { AcceptedKeys } from "./accepted-keys";
import { changeKeyring, keyring } from "./device-keys";

const INTENTS = { good: "success", doubtful: "warning", bad: "error" } as const;

interface SignerProps {
  readonly signer: WordedSigner;
  readonly company: string;
}

function SignerView({ signer, company }: SignerProps): ReactElement {
  const { key, title, tone, standing, advice, lines, reach } = signer;

  async function accept(): Promise<void> {
    const body = (
      <>
        <p>Accept it only if its holder gave you just this key, by another way than these books.</p>
        <code>{key}</code>
      </>
    );
    if (await confirm({ title: "Accept this key?", body, yes: "It is their key" })) {
      changeKeyring((now) => now.accepting(key, company));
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
export function Signers({ verdict }: { readonly verdict: Verdict }): ReactElement | undefined {
  const { signed, chain } = verdict;
  const accepted = useStore(keyring);
  const files = useMemo(() => (signed ? [...chain.files, signed] : []), [signed, chain]);
  const report = useMemo(() => accepted.reportOn(files), [files, accepted]);
  useEffect(() => changeKeyring((now) => now.learningFrom(files)), [files]);
  if (!signed || !report) return undefined;
  const company = signed.tip.books.company.name;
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
        <SignerView key={signer.key} signer={signer} company={company} />
      ))}
      <List label="About the signatures" items={report.remarks}>
        {(remark) => <Row title={printable(remark)} />}
      </List>
      <details>
        <summary>Keys that you have accepted</summary>
        <div className="stack">
          <AcceptedKeys company={company} />
        </div>
      </details>
    </Section>
  );
}
