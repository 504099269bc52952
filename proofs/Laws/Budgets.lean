import Kernel.Budgets
import Laws.Rounding
import Laws.Sums

/-! Budgets: variances, what holds use up, an uplift, and rounding a row. -/

namespace Laws
open Kernel.Amounts Kernel.Budgets Kernel.Rounding

/-- Favourable is positive, so the variances of revenue and of expenses add up to that of the profit. -/
theorem variances_add_up (revenue plannedRevenue expenses plannedExpenses : Int) :
    variance revenue plannedRevenue true + variance expenses plannedExpenses false =
      (revenue - expenses) - (plannedRevenue - plannedExpenses) := by
  grind [variance]

theorem committed_eq (holds : List Int) : committed holds = sumOf (max 0) holds := by
  have loop : ∀ total, committed.loop1 total holds = total + sumOf (max 0) holds := by
    induction holds <;> grind [committed.loop1, positivePart]
  simp [committed, loop]

/-- A further hold takes its own amount from what is available, and never adds to it. -/
theorem hold_frees_no_budget (budget actual hold : Int) (holds : List Int) :
    available budget actual (committed (hold :: holds)) =
      available budget actual (committed holds) - max 0 hold := by
  grind [available, committed_eq]

/-- An uplift is within half a unit of the exact figure. -/
theorem uplift_near {amount numerator denominator : Int} (hd : 0 < denominator)
    (hp : 0 ≤ amount * (100 * denominator + numerator)) :
    let error := uplifted amount numerator denominator * (100 * denominator) - amount * (100 * denominator + numerator)
    (-(100 * denominator) < 2 * error) ∧ 2 * error ≤ 100 * denominator :=
  scale_near (by omega) hp

example : uplifted 1000 25 10 = 1025 := by decide

/-- A row's rounded amounts add up to its own total, rounded. -/
theorem rounding_keeps_total {per : Int} (hp : 0 < per) (amounts : List Int) :
    (roundKeepingTotal amounts per).sum = scale amounts.sum 1 per := by
  have loop : ∀ parts running, (roundKeepingTotal.loop1 per parts running amounts).sum =
      parts.sum + scale (running + amounts.sum) 1 per - scale running 1 per := by
    induction amounts with
    | nil => simp [roundKeepingTotal.loop1]
    | cons amount rest ih => simp [roundKeepingTotal.loop1, ih, Int.add_assoc]; omega
  have zero : scale 0 1 per = 0 := scale_exact hp (by omega) (by simp)
  simp [roundKeepingTotal, loop, zero]

example : roundKeepingTotal [333, 333, 334] 100 = [3, 4, 3] := by decide

end Laws
