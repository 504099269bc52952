import type { Calls } from "./calls";
import { WorkbookError } from "./workbook";

export async function calculateAutomatically(calls: Calls): Promise<void> {
  try {
    await calls.run(({ workbook, sync }) => {
      workbook.application.calculationMode = Excel.CalculationMode.automatic;
      return sync();
    });
  } catch (error) {
    throw new WorkbookError(
      "Excel wouldn't let Witness Books change that. Choose Formulas > Calculation Options > Automatic.",
      { cause: error },
    );
  }
}
