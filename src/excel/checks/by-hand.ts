/** What no code can try, each with the way for a person to. */
export const BY_HAND: readonly (readonly [assumption: string, how: string])[] = [
  [
    "Excel reports an edit made by hand, as not the add-in's own.",
    "In a copy of the workbook, unprotect the Journal and change a posted amount. It should be put back.",
  ],
  [
    "Excel marks a co-author's edit as somebody else's.",
    "This needs a second person in the workbook at the same time.",
  ],
  [
    "The add-in waits while a cell is being edited.",
    "Start typing in a cell, then post from the pane. The posting should finish when you leave the cell.",
  ],
  [
    "Running a report again takes away whatever hides or covers a figure.",
    "In a copy of the workbook, hide a statement's column B, merge two of its cells and lay a shape over a figure. Choose Verify, then Run again. It should verify.",
  ],
  [
    "Undo can't take back a posting, because protecting a sheet clears the undo list.",
    "In a copy of the workbook, post an entry, click a cell and press Ctrl+Z. The entry should stay.",
  ],
  [
    "Reading the workbook keeps the undo list and your filter. Only a request that is sent as a write empties the list.",
    "Filter Drafts, type in one of its cells, choose Verify, click a cell and press Ctrl+Z. The typing should be undone, and the filter should stay.",
  ],
  [
    "A read-only workbook verifies, and its WB. formulas give figures.",
    "Open a copy of the books read-only. Home should say Verified. Run these checks there too.",
  ],
  [
    "WB. cells catch up when calculation goes back to automatic.",
    "Choose Formulas > Calculation Options > Manual, and post an entry. The pane should warn you. Choose Calculate automatically, and the cells should change.",
  ],
  [
    "The books open as quickly with the pane closed, though Excel slows its timers.",
    "Close the pane, then save, close and reopen the workbook. The WB. cells should fill in without the pane.",
  ],
  [
    "A download arrives, or else the saving page saves the file.",
    "Choose Try a download on this screen, and look in your downloads. Then try the other way that it offers.",
  ],
  [
    "A workbook that the add-in makes opens cleanly, and starts the add-in.",
    "Roll a copy of the books forward. The new workbook should open with no offer to repair it, and its ribbon should work.",
  ],
  [
    "Each sheet keeps its own selection, and scrolls to it.",
    "Post an entry, then click the Journal's tab. It should show the latest rows.",
  ],
];
