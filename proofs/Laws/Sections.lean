import Kernel.Sections

/-! Law 36: the steps of a multi-step profit and loss, and working capital. -/

namespace Laws
open Kernel.Sections

/-- The steps end at revenue less expenses. -/
theorem steps_end_at_net_income (totals : IncomeSections) :
    (incomeSteps totals).netIncome = (incomeSteps totals).revenue - (incomeSteps totals).expenses := by
  simp only [incomeSteps]
  omega

/-- Each step is the one before it, with the sections between them. -/
theorem steps_exact (totals : IncomeSections) :
    (incomeSteps totals).grossProfit = totals.sales - totals.costOfSales ∧
      (incomeSteps totals).operatingIncome = (incomeSteps totals).grossProfit - totals.operatingExpenses ∧
      (incomeSteps totals).revenue = totals.sales + totals.otherIncome := by
  simp [incomeSteps]

/-- Working capital is what equity and long-term debt leave after the noncurrent assets. -/
theorem working_capital_funded (currentAssets noncurrentAssets currentLiabilities longTerm equity : Int)
    (balanced : currentAssets + noncurrentAssets = currentLiabilities + longTerm + equity) :
    workingCapital currentAssets currentLiabilities = equity + longTerm - noncurrentAssets := by
  simp only [workingCapital]
  omega

example : workingCapital 138 4 = 93 + 100 - 59 := working_capital_funded 138 59 4 100 93 (by decide)

end Laws
