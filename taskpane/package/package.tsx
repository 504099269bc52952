import { useState, type ReactElement } from "react";
import { checkpointText, countOf, isDay, WorkbookError } from "../../src/api";
import { labelOfKey, type VerifierKey } from "../../src/subjects/signatures/api";
import { makePackage, PACKAGE_OPTIONS, VERIFIER_FILE, zipPackage, type Package } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { Download, type OfferedFile } from "../kit/download";
import { useFields } from "../kit/form";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { announce, announceFailure } from "../kit/messages";
import type { Target } from "../kit/navigation";
import { PeriodFields, usualPeriod } from "../kit/period-fields";
import { useBooks, useSession } from "../kit/session";
import { useOptions } from "../reports/option-fields";
import { useSigning } from "../signatures/use-signing";

const verifierAddress = (): string => new URL(VERIFIER_FILE, document.baseURI).href;

async function fetchVerifier(): Promise<Uint8Array> {
  const response = await fetch(verifierAddress()).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new WorkbookError(
    "The verifier couldn't be fetched for the zip. Check your connection and try again, or open the workbook instead.",
  );
}

interface Made extends Package {
  readonly checkpoint: string;
  readonly signer?: VerifierKey;
  /** The options that it was made with. */
  readonly shown: string;
}

function Result({ made }: { readonly made: Made }): ReactElement {
  const session = useSession();
  const { name, sheets, notices, workbook, checkpoint, signer } = made;

  async function zip(): Promise<OfferedFile> {
    return {
      name: `${name}.zip`,
      bytes: await session.runWithProgress(zipPackage(made, await fetchVerifier())),
    };
  }

  async function open(): Promise<void> {
    await session.workbook.openCopy(workbook);
    announce("Look for the package in a new window of Excel. Save it, and send it.");
  }

  return (
    <>
      <Section title={`Ready: ${countOf(sheets, "sheet")}`}>
        {signer && <Note intent="success">Signed with the key {labelOfKey(signer)}.</Note>}
        {notices.map((notice) => (
          <Note key={notice} intent="warning">
            {notice}
          </Note>
        ))}
        <p className="quiet">
          The zip adds a trial balance for tax software, a QuickBooks file and the verifier.
        </p>
        <Download
          appearance="primary"
          file={zip}
          beside={<ActionButton action={open}>Open the workbook</ActionButton>}
        >
          Download the zip
        </Download>
      </Section>
      <Section title="For your email">
        <p className="quiet">
          With the checkpoint, your CPA can tell later that nothing up to now was rewritten. The link gives
          them a verifier that didn't come from you.
        </p>
        <Buttons>
          <CopyButton
            text={`Checkpoint: ${checkpoint}\nVerifier: ${verifierAddress()}`}
            what="checkpoint and link"
          />
        </Buttons>
      </Section>
    </>
  );
}

/** An `id` is the last day of the period whose checklist led here. */
export default function PackageScreen({ id }: Target): ReactElement {
  const session = useSession();
  const books = useBooks();
  const period = useFields({ ...usualPeriod(books), ...(id && { to: id }) });
  const [made, setMade] = useState<Made>();
  const { to } = period.values;
  const signing = useSigning();
  const { show, view: optionFields } = useOptions(PACKAGE_OPTIONS, "package options");

  async function make(): Promise<void> {
    if (!isDay(to))
      return announceFailure("The date is missing or unclear. Enter it like December 31, 2026.");
    const [objection] = signing.objections;
    if (objection) return announceFailure(objection.message);
    const key = await signing.signWith();
    const { tip, rows } = session.journal();
    const checkpoint = `${checkpointText(tip.checkpoint)} to ${to}`;
    const packaged = await session.runWithProgress(makePackage(tip, [...rows], to, key, show));
    setMade({ ...packaged, checkpoint, signer: key?.verifier, shown: show.join() });
  }

  return (
    <Screen title="Package for the CPA">
      <p>
        One workbook with the fiscal year's statements, their support and the whole Journal. It needs no
        add-in, and it adds itself up again in Excel. Printing it gives only the statements and their support.
      </p>
      <PeriodFields fields={period} isAsOf />
      {optionFields}
      {made?.books === books && made.to === to && made.shown === show.join() ? (
        <Result made={made} />
      ) : (
        <>
          {signing.view}
          <Buttons>
            <ActionButton appearance="primary" action={make}>
              Make the package
            </ActionButton>
          </Buttons>
        </>
      )}
    </Screen>
  );
}
