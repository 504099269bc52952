import type { ReactElement } from "react";
import { percentOf, type Benford } from "../../src/subjects/entry-testing/api";
import "./benford-chart.css";

/** A table, so that a screen reader gets the figures that the bars show. */
export function BenfordChart({ benford: { digits, largest } }: { readonly benford: Benford }): ReactElement {
  const widthOf = (share: number): string => percentOf(share / largest);
  return (
    <table className="benford">
      <caption className="quiet">A bar is the share found, and its tick the share expected.</caption>
      <thead>
        <tr className="quiet">
          <th scope="col">Digit</th>
          <td />
          <th scope="col">Found</th>
          <th scope="col">Expected</th>
        </tr>
      </thead>
      <tbody>
        {digits.map(({ digit, found, expected }) => (
          <tr key={digit}>
            <th scope="row">{digit}</th>
            <td className="benford-bars">
              <div>
                <span className="benford-found" style={{ width: widthOf(found) }} />
                <span className="benford-expected" style={{ left: widthOf(expected) }} />
              </div>
            </td>
            <td>{percentOf(found)}</td>
            <td className="quiet">{percentOf(expected)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
