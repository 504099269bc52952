import { useState, type ReactElement } from "react";
import { longDay } from "../../src/api";
import { exportProof } from "../../src/tasks/api";
import { AccountField } from "../kit/account-field";
import { CopyButton } from "../kit/copy-button";
import { Download, textFile } from "../kit/download";
import { ChoiceField } from "../kit/fields";
import { Buttons, Section } from "../kit/layout";
import { useBooks } from "../kit/session";

/** Each close's seal, and the proof of one balance under it. */
export function Seals(): ReactElement | undefined {
  const books = useBooks();
  const [through, setThrough] = useState("");
  const [account, setAccount] = useState("");
  const seal = books.seals.find((each) => each.through === through) ?? books.seals.last();
  if (!seal) return undefined;
  const isSealed = (code: string): boolean => seal.balances.some((balance) => balance.account === code);
  const proof = isSealed(account) ? exportProof(books, account, seal.through) : undefined;
  return (
    <Section title="Prove one balance">
      <p>
        A close seals every balance. Someone who holds the seal, such as a lender, can check one account's
        balance in the verifier without seeing the rest of the books.
      </p>
      <ChoiceField
        label="Close"
        choices={books.seals.map((each) => [each.through, longDay(each.through)] as const).toArray()}
        value={seal.through}
        onChange={setThrough}
      />
      <code>{seal.root}</code>
      <Buttons>
        <CopyButton text={seal.root} what="seal" />
      </Buttons>
      <AccountField
        label="Account"
        where={({ code }) => isSealed(code)}
        value={account}
        onChange={setAccount}
      />
      {proof && (
        <Download
          key={proof}
          file={() => textFile(`Balance proof ${seal.through}.json`, proof)}
          beside={<CopyButton text={proof} what="proof" />}
        >
          Save the proof
        </Download>
      )}
    </Section>
  );
}
