import { Button, Link } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { printable } from "../../src/api";
import { fingerprintOf, webAddressOf, type Receipt } from "../../src/subjects/evidence/api";
import { whenAndWho } from "../kit/days";
import { FileButton } from "../kit/file-button";
import { Buttons, Note } from "../kit/layout";
import { go } from "../kit/navigation";
import "./evidence.css";

/** A web address is shown as the browser will read it, so that it can't pass for another. */
function Place({ link }: { readonly link: string }): ReactElement {
  const address = webAddressOf(link);
  if (!address) return <span>{printable(link)}</span>;
  return (
    <Link href={address.href} target="_blank" rel="noopener noreferrer" inline>
      {address.host + address.pathname}
    </Link>
  );
}

export function ReceiptCard({ receipt }: { readonly receipt: Receipt }): ReactElement {
  const { id, entry, name, link, sha256, stamp } = receipt;
  const [checked, setChecked] = useState<{ name: string; isSame: boolean }>();
  return (
    <div className="card stack tight receipt" role="group" aria-label={name}>
      <strong>{printable(name)}</strong>
      {link && <Place link={link} />}
      <span className="quiet">
        {sha256 ? `SHA-256 ${sha256}` : "No file was chosen, so none can be checked."}
      </span>
      <span className="quiet">Recorded {whenAndWho(stamp)}.</span>
      {checked?.isSame === true && (
        <Note intent="success">{checked.name} is this receipt, byte for byte.</Note>
      )}
      {checked?.isSame === false && (
        <Note intent="error">
          {checked.name} is not this receipt. It is another file, or it has been changed or saved again since.
        </Note>
      )}
      <Buttons>
        {sha256 && (
          <FileButton
            size="small"
            onFile={(file) => setChecked({ name: file.name, isSame: fingerprintOf(file.bytes) === sha256 })}
          >
            Check a file
          </FileButton>
        )}
        <Button size="small" onClick={() => go("evidence", { entry, id: String(id), action: "remove" })}>
          Remove…
        </Button>
      </Buttons>
    </div>
  );
}
