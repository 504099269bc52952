import { Link } from "@fluentui/react-components";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { flushSync } from "react-dom";
import { addDays, isDay, longDay } from "../../src/api";
import { shortDay } from "./days";
import { TypedField, type FieldProps } from "./fields";
import { dayOrder } from "./preferences";
import { readTypedDay } from "./read-day";

function problemWith({ value, onChange }: FieldProps): ReactNode {
  const read = readTypedDay(value);
  if (read.kind !== "ambiguous") return "message" in read ? read.message : undefined;
  return (
    <span className="buttons">
      <span>Which do you mean? Your answer is remembered.</span>
      {read.readings.map(({ order, day }) => (
        <Link
          key={order}
          type="button"
          onClick={() => {
            dayOrder.set(order);
            onChange(day);
          }}
        >
          {longDay(day)}
        </Link>
      ))}
    </span>
  );
}

const DAYS_BY_KEY: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Its value is a Day once it can be read (test it with `isDay`). The up and down arrows move it by a day. */
export function DateField(field: FieldProps): ReactElement {
  function step(event: KeyboardEvent<HTMLInputElement>): void {
    const days = DAYS_BY_KEY[event.key];
    if (days === undefined || !isDay(field.value)) return;
    event.preventDefault();
    flushSync(() => field.onChange(addDays(field.value, days)));
    event.currentTarget.select();
  }
  return (
    <TypedField
      {...field}
      onKeyDown={step}
      complaint={problemWith(field)}
      read={(typed) => {
        const read = readTypedDay(typed);
        return read.kind === "day" ? read.day : typed.trim();
      }}
      show={(value) => (isDay(value) ? shortDay(value) : value)}
    />
  );
}
