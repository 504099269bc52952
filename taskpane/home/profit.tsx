import { Button } from "@fluentui/react-components";
import { ChevronLeft16Regular, ChevronRight16Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import {
  addDays,
  earlierOf,
  earningsByMonth,
  earningsIn,
  fiscalYearEnd,
  fiscalYearStart,
  moneyOf,
  shortMonth,
  type Day,
  type MonthOfEarnings,
} from "../../src/api";
import { periodInWords, todayIn, workingDay } from "../kit/days";
import { Facts } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { bestMonthOf } from "./best-month";

function MonthlyChart({ months }: { readonly months: readonly MonthOfEarnings[] }): ReactElement {
  const books = useBooks();
  const [pointedAt, setPointedAt] = useState<number>();
  const heights = months.map(({ profit }) => Number(profit));
  const [top, bottom] = [Math.max(0, ...heights), Math.min(0, ...heights)];
  const percent = (height: number): string => `${(height / (top - bottom || 1)) * 100}%`;
  const best = bestMonthOf(months);
  const captions = months.map(({ from, profit }) => `${shortMonth(from)}: ${moneyOf(books, profit)}`);
  return (
    <figure>
      <div
        className="chart"
        role="img"
        aria-label={`Profit by month. ${captions.join("; ")}`}
        onPointerLeave={() => setPointedAt(undefined)}
      >
        {heights.map((height, index) => (
          <div key={index} className="chart-month" onPointerEnter={() => setPointedAt(index)}>
            <div className="chart-plot">
              <div className="chart-zero" style={{ bottom: percent(-bottom) }} />
              <div
                className={height < 0 ? "chart-bar loss" : "chart-bar"}
                style={{ bottom: percent(Math.min(height, 0) - bottom), height: percent(Math.abs(height)) }}
              />
            </div>
            <span className="quiet">{captions[index]?.[0]}</span>
          </div>
        ))}
      </div>
      <figcaption className="quiet">
        {captions[pointedAt ?? -1] ?? `${best.title}, ${captions[best.index]}`}
      </figcaption>
    </figure>
  );
}

export function Profit(): ReactElement {
  const books = useBooks();
  const [chosenDay, setDay] = useState<Day>();
  const day = chosenDay ?? workingDay(books);
  const from = fiscalYearStart(books.company, day);
  const to = earlierOf(fiscalYearEnd(books.company, day), todayIn(books));
  const { revenue, expenses, profit } = earningsIn(books, { from, to });
  const months = earningsByMonth(books, day, to);
  return (
    <section className="card stack tight">
      <div className="heading">
        <h2>{profit < 0n ? "Loss" : "Profit"}</h2>
        <span className="headline">
          <MoneyText amount={profit} />
        </span>
      </div>
      <div className="heading">
        <span className="quiet">{periodInWords({ from, to })}</span>
        <span className="push-right">
          <Button
            appearance="subtle"
            size="small"
            aria-label="The year before"
            icon={<ChevronLeft16Regular />}
            disabledFocusable={!books.span || books.span.first >= from}
            onClick={() => setDay(addDays(from, -1))}
          />
          <Button
            appearance="subtle"
            size="small"
            aria-label="The year after"
            icon={<ChevronRight16Regular />}
            disabledFocusable={to === todayIn(books)}
            onClick={() => setDay(addDays(to, 1))}
          />
        </span>
      </div>
      {months.some((month) => month.profit !== 0n) && <MonthlyChart months={months} />}
      <Facts
        facts={[
          ["Revenue", <MoneyText amount={revenue} />],
          ["Expenses", <MoneyText amount={expenses} />],
        ]}
      />
    </section>
  );
}
