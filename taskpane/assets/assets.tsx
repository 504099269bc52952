import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { laterOf, type Day } from "../../src/api";
import {
  acquiredOn,
  assetsOf,
  assetTieOuts,
  depreciationWaiting,
  disposalOf,
  findAsset,
  isHeld,
  positionOf,
  type Asset,
} from "../../src/subjects/assets/api";
import { shortDay, workingDay } from "../kit/days";
import { TextField } from "../kit/fields";
import { Buttons, Empty, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { DueNote, TieOuts } from "../schedules/register-parts";
import { AddAsset, AmendAsset, AssetDimensions, RemoveAsset, RetagAsset } from "./asset-forms";
import { AssetView } from "./asset-view";
import { Depreciate, Dispose, UndoDisposal } from "./posting-forms";

const FEW = 8;
const REPORTS = {
  "fixed-assets": "Register",
  "asset-roll-forward": "Roll-forward",
  "asset-tax-basis": "Tax basis",
};

function AssetRow({ asset, day }: { readonly asset: Asset; readonly day: Day }): ReactElement {
  const books = useBooks();
  const disposal = disposalOf(asset);
  const { bookValue } = positionOf(books, asset, laterOf(day, acquiredOn(books, asset)));
  const when = disposal ? `Disposed of ${shortDay(disposal.date)}` : `From ${shortDay(asset.inService)}`;
  return (
    <Row
      title={asset.name}
      detail={[asset.tag, when].filter(Boolean).join(" · ")}
      aside={disposal ? undefined : <MoneyText amount={bookValue} />}
      asideDetail="Book value"
      onClick={() => go("assets", { id: asset.id })}
    />
  );
}

function Register(): ReactElement {
  const books = useBooks();
  const [query, setQuery] = useState("");
  const day = workingDay(books);
  const all = assetsOf(books).sort((a, b) => Number(isHeld(b)) - Number(isHeld(a)));
  const add = (
    <Button size="small" onClick={() => go("assets", { action: "add" })}>
      Add an asset
    </Button>
  );
  if (all.length === 0) {
    return (
      <Screen title="Fixed assets">
        <Empty title="No assets yet" action={add}>
          Post the purchase, then add the asset here. The register works out each month's depreciation.
        </Empty>
      </Screen>
    );
  }
  const found = all.filter(({ name, tag = "", serial = "" }) => hasWords(`${name} ${tag} ${serial}`, query));
  return (
    <Screen title="Fixed assets">
      <DueNote watch={depreciationWaiting} />
      <Buttons>
        {add}
        <Button size="small" onClick={() => go("assets", { action: "run" })}>
          Depreciate
        </Button>
      </Buttons>
      {all.length > FEW && (
        <TextField
          label="Find"
          hideLabel
          placeholder="Name, tag or serial number"
          value={query}
          onChange={setQuery}
        />
      )}
      <List key={query} label="Assets" items={found} empty={<p className="quiet">Nothing matches.</p>}>
        {(asset) => <AssetRow asset={asset} day={day} />}
      </List>
      <TieOuts tieOuts={assetTieOuts(books, day)} day={day} />
      <Buttons>
        {Object.entries(REPORTS).map(([name, label]) => (
          <RenderButton key={name} size="small" request={{ name, to: day }}>
            {label}
          </RenderButton>
        ))}
      </Buttons>
    </Screen>
  );
}

/** `action` is "add" or "run" or, with an asset's `id`, "amend", "retag", "dimensions", "dispose", "undo" or "remove". */
export default function Assets({ id, action }: Target): ReactElement {
  const asset = findAsset(useBooks(), id ?? "");
  if (action === "add") return <AddAsset />;
  if (action === "run") return <Depreciate asset={asset} />;
  if (!asset) return <Register />;
  const disposal = disposalOf(asset);
  if (action === "amend") return <AmendAsset asset={asset} />;
  if (action === "retag") return <RetagAsset asset={asset} />;
  if (action === "dimensions") return <AssetDimensions asset={asset} />;
  if (action === "remove") return <RemoveAsset asset={asset} />;
  if (action === "dispose") return <Dispose asset={asset} />;
  if (action === "undo" && disposal) return <UndoDisposal asset={asset} disposal={disposal} />;
  return <AssetView asset={asset} />;
}
