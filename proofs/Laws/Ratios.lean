import Kernel.Ratios

/-! Law 38: ratios, and the lender's covenants. -/

namespace Laws
open Kernel.Ratios

/-- A covenant is met exactly when both denominators are positive and the unrounded measure is within the threshold. -/
theorem covenant_met_iff (measure threshold : Ratio) (isCeiling : Bool) :
    covenantResult measure threshold isCeiling = "met" ↔
      0 < threshold.denominator ∧ 0 < measure.denominator ∧
        (isCeiling = true → measure.numerator * threshold.denominator ≤ threshold.numerator * measure.denominator) ∧
        (isCeiling = false → threshold.numerator * measure.denominator ≤ measure.numerator * threshold.denominator) := by
  cases isCeiling <;> grind [covenantResult]

/-- Debts over an equity of zero or less break any ceiling. -/
theorem ceiling_broken_without_equity (measure threshold : Ratio) (ht : 0 < threshold.denominator)
    (hd : measure.denominator ≤ 0) (hn : 0 < measure.numerator) :
    covenantResult measure threshold true = "notMet" := by
  grind [covenantResult]

example := ceiling_broken_without_equity ⟨500, -100⟩ ⟨3, 1⟩ (by decide) (by decide) (by decide)
example : covenantResult ⟨124999, 100000⟩ ⟨125, 100⟩ false = "notMet" := by decide

/-- EBITDA is revenue less the other expenses, whatever the interest, tax and depreciation are. -/
theorem ebitda_leaves_out (revenue others interest tax depreciation : Int) :
    ebitda (revenue - others - interest - tax - depreciation) interest tax depreciation = revenue - others := by
  grind [ebitda, ebit]

/-- A balance that is `count` days of an even flow comes to just that many days. -/
theorem days_of_even_flow (daily count days : Int) :
    dayWeighted (daily * count) days = count * (daily * days) := by
  grind [dayWeighted]

end Laws
