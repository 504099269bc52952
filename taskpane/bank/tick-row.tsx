import { Checkbox } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { Money } from "../../src/api";
import { MoneyText } from "../kit/money";
import "./bank.css";

interface TickRowProps {
  readonly title: string;
  readonly detail: ReactNode;
  readonly amount: Money;
  readonly isTicked: boolean;
  readonly onTick: (isTicked: boolean) => void;
}

/** A row of a List that is ticked by a click anywhere on it. */
export function TickRow({ title, detail, amount, isTicked, onTick }: TickRowProps): ReactElement {
  return (
    <li>
      <label className="row tick-row">
        <Checkbox checked={isTicked} onChange={(_, { checked }) => onTick(checked === true)} />
        <span className="row-text">
          <span>{title}</span>
          <span className="quiet">{detail}</span>
        </span>
        <span className="row-aside">
          <MoneyText amount={amount} />
        </span>
      </label>
    </li>
  );
}
