import Kernel.Limits

/-! Laws 34 and 35: limits and holds. -/

namespace Laws
open Kernel.Limits

/-- The total at the end of each day, from each day's change. -/
def dayEnds (start : Int) : List Int → List Int
  | [] => []
  | change :: rest => (start + change) :: dayEnds (start + change) rest

theorem dayEnds_append (start : Int) (earlier later : List Int) :
    dayEnds start (earlier ++ later) = dayEnds start earlier ++ dayEnds (start + earlier.sum) later := by
  induction earlier generalizing start with
  | nil => simp [dayEnds]
  | cons change rest ih => simp [dayEnds, ih, Int.add_assoc]

/-- Wherever the total starts, the stretch gives where it ends and the lowest of its days' ends. -/
def Summarises (stretch : Stretch) (changes : List Int) : Prop :=
  stretch.change = changes.sum ∧ ∀ start, start + stretch.lowest ∈ dayEnds start changes ∧
    ∀ total ∈ dayEnds start changes, start + stretch.lowest ≤ total

/-- Law 34: a day summarises itself. -/
theorem one_day_summarises (change : Int) : Summarises (oneDay change) [change] := by
  simp [Summarises, oneDay, dayEnds]

/-- Law 34: two stretches, joined, summarise all their days. So does any tree of joins. -/
theorem join_summarises {first second : Stretch} {earlier later : List Int}
    (h₁ : Summarises first earlier) (h₂ : Summarises second later) :
    Summarises (joinStretches first second) (earlier ++ later) := by
  refine ⟨by simp [joinStretches, h₁.1, h₂.1], fun start => ?_⟩
  obtain ⟨inEarlier, leastEarlier⟩ := h₁.2 start
  obtain ⟨inLater, leastLater⟩ := h₂.2 (start + earlier.sum)
  simp only [joinStretches, dayEnds_append, List.mem_append, h₁.1]
  rw [Int.add_assoc] at inLater
  grind

example := join_summarises (one_day_summarises 5) (one_day_summarises (-7))

/-- Law 35: there is room exactly when the balance is inside its limit by at least what is held. -/
theorem room_iff (balance held bound : Int) :
    (0 ≤ roomLeft balance held bound true ↔ bound ≤ balance - held) ∧
    (0 ≤ roomLeft balance held bound false ↔ balance + held ≤ bound) := by
  simp only [roomLeft, roomGained]
  grind

/-- Law 35: a hold frees no room, and posting it in its place needs no more than it held. -/
theorem hold_frees_none (balance amount bound : Int) (isFloor : Bool) :
    roomLeft balance (roomHeld amount isFloor) bound isFloor =
      min (roomLeft balance 0 bound isFloor) (roomLeft (balance + amount) 0 bound isFloor) := by
  simp only [roomLeft, roomHeld, roomGained]
  grind

/-- Law 35: a change is let through exactly when it leaves the day inside its limit, or no further past it. -/
theorem passes_iff (room gained : Int) : passesLimit (room + gained) gained = false ↔ min room 0 ≤ room + gained := by
  simp only [passesLimit]
  grind

end Laws
