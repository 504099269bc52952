import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { entryNumbered } from "../../src/api";
import { findMethod, findParty, methodsOf, partiesOf } from "../../src/subjects/parties/api";
import { accountLabel } from "../kit/account-field";
import { TextField } from "../kit/fields";
import { Buttons, Empty, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { AssignForm } from "./assign-form";
import { MethodForm } from "./method-form";
import { PartyForm } from "./party-form";
import { PartyView } from "./party-view";
import { SetPartyForm } from "./set-party-form";
import { METHOD_NAMES, rolesInWords } from "./words";

function Methods(): ReactElement {
  const books = useBooks();
  const add = (
    <Button size="small" onClick={() => go("parties", { action: "method" })}>
      Add a method
    </Button>
  );
  return (
    <Section title="Payment methods" action={add}>
      <List
        label="Payment methods"
        items={methodsOf(books)}
        empty={
          <p className="quiet">A method tells a check from a debit card, which a Form 1099 depends on.</p>
        }
      >
        {({ name, kind, account, last4, active }) => (
          <Row
            title={last4 ? `${name} ··${last4}` : name}
            detail={`${METHOD_NAMES[kind]} · ${accountLabel(books, account)}`}
            aside={!active && "Inactive"}
            onClick={() => go("parties", { id: name, action: "method" })}
          />
        )}
      </List>
    </Section>
  );
}

function Directory(): ReactElement {
  const all = partiesOf(useBooks());
  const [query, setQuery] = useState("");
  const found = all.filter(({ name, roles }) => hasWords(`${name} ${roles.join(" ")}`, query));
  return (
    <Screen title="Customers and vendors">
      <Buttons>
        <Button appearance="primary" onClick={() => go("parties", { action: "add" })}>
          Add a customer or vendor
        </Button>
        <RenderButton request={{ name: "parties" }}>Run totals</RenderButton>
      </Buttons>
      {all.length > 0 && (
        <TextField
          label="Find"
          hideLabel
          placeholder="Find by name or role"
          value={query}
          onChange={setQuery}
        />
      )}
      <List
        label="Customers and vendors"
        items={found}
        empty={
          <Empty title={all.length > 0 ? "No name matches" : "No customers or vendors yet"}>
            Customers, vendors, contractors and members go here.
          </Empty>
        }
      >
        {({ name, roles, active }) => (
          <Row
            title={name}
            detail={rolesInWords(roles)}
            aside={!active && "Inactive"}
            onClick={() => go("parties", { id: name })}
          />
        )}
      </List>
      <Methods />
    </Screen>
  );
}

/** With an `id`, that party; with an `entry`, its parties. `action` is "add", "change", "assign" or "method". */
export default function Parties({ id, entry, action }: Target): ReactElement {
  const books = useBooks();
  const posted = entryNumbered(books, entry ?? 0);
  if (posted) return <SetPartyForm entry={posted} />;
  if (action === "method") return <MethodForm method={findMethod(books, id)} />;
  if (action === "add") return <PartyForm />;
  const party = findParty(books, id ?? "");
  if (!party) return <Directory />;
  if (action === "assign") return <AssignForm party={party} />;
  return action === "change" ? <PartyForm party={party} /> : <PartyView party={party} />;
}
