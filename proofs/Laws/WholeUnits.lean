import Kernel.WholeUnits
import Laws.Rounding

/-! Law 39: statements in whole dollars. -/

namespace Laws
open Kernel.WholeUnits Kernel.Rounding

variable {amount shown unit : Int}

/-- A loss rounds as the equal gain does, so net income is one figure whichever sign a statement gives it. -/
theorem nearest_whole_neg (amount unit : Int) : nearestWhole (-amount) unit = -nearestWhole amount unit := by
  simp only [nearestWhole, scale_neg, Int.neg_mul]

/-- The nearest whole amount is a multiple of the unit, and within half a unit. -/
theorem nearest_whole_near (hu : 0 < unit) :
    unit ∣ nearestWhole amount unit ∧
      -unit ≤ 2 * (nearestWhole amount unit - amount) ∧ 2 * (nearestWhole amount unit - amount) ≤ unit := by
  refine ⟨Int.dvd_mul_left _ _, ?_⟩
  by_cases h : 0 ≤ amount
  · have := scale_near (amount := amount) (part := 1) hu (by omega)
    simp only [nearestWhole]
    omega
  · have := scale_near (amount := -amount) (part := 1) hu (by omega)
    rw [scale_neg, Int.neg_mul] at this
    simp only [nearestWhole]
    omega

/-- What the search may show without penalty: a multiple of the unit that is less than a unit away. -/
theorem fair_rounding_iff (hu : 0 < unit) :
    isFairRounding amount shown unit = true ↔ unit ∣ shown ∧ -unit < shown - amount ∧ shown - amount < unit := by
  rw [Int.dvd_iff_tmod_eq_zero]
  grind [isFairRounding, Kernel.Amounts.magnitude]

theorem nearest_whole_fair (hu : 0 < unit) : isFairRounding amount (nearestWhole amount unit) unit = true := by
  have ⟨whole, low, high⟩ := nearest_whole_near (amount := amount) hu
  exact (fair_rounding_iff hu).2 ⟨whole, by omega, by omega⟩

/-- An amount that is whole already, as zero is, has no other fair rounding. -/
theorem fair_rounding_keeps_whole (hu : 0 < unit) (whole : unit ∣ amount)
    (fair : isFairRounding amount shown unit = true) : shown = amount := by
  have ⟨divides, low, high⟩ := (fair_rounding_iff hu).1 fair
  have := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs (Int.dvd_sub divides whole) (by omega)
  omega

/-- Taking a total's gap off it makes it foot. -/
theorem gap_closes (total : Int) (added subtracted : List Int) :
    gapInFooting (total - gapInFooting total added subtracted) added subtracted = 0 := by
  simp only [gapInFooting]
  omega

example : nearestWhole 150 100 = 200 ∧ nearestWhole (-149) 100 = -100 ∧ isFairRounding 149 200 100 = true ∧
    isFairRounding 100 200 100 = false := by decide

end Laws
