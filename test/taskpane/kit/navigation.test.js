import { expect, test } from "vitest";
import { currentVisit, followUp, go, goBack, startAt } from "../../../taskpane/kit/navigation";

const screenNow = () => currentVisit.get().screen;

test("work that ends late is finished, but moves the user only from where it began", () => {
  const finished = [];
  startAt("invoices");
  go("post", { entry: 1 });
  const finish = followUp((result) => {
    finished.push(result);
    goBack();
  });

  go("reports");
  finish("elsewhere");
  expect(screenNow()).toBe("reports");

  goBack();
  finish("back at the form");
  expect(screenNow()).toBe("invoices");
  expect(finished).toEqual(["elsewhere", "back at the form"]);
  startAt("home");
});
