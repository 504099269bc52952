/** Why a file can't be read as a workbook, and what to do about it. */
export const REFUSALS = {
  empty: "This file is empty. Save or download it again, and choose the new copy.",
  notWorkbook:
    "This file is not an .xlsx workbook. Open it in Excel, save it as Excel Workbook (.xlsx), and choose that copy.",
  zipped: "This is a zip file with a workbook inside. Unzip it, and choose the .xlsx file.",
  otherZip: "This is a zip file, not an .xlsx workbook. Unzip it, and choose a file from inside.",
  binary:
    "This is an Excel Binary Workbook (.xlsb). Open it in Excel, save it as Excel Workbook (.xlsx), and choose that copy.",
  openDocument:
    "This is an OpenDocument file, such as an .ods spreadsheet. Open it in Excel or LibreOffice, save it as Excel Workbook (.xlsx), and choose that copy.",
  numbers:
    "This is an Apple Numbers file. In Numbers, choose File > Export To > Excel, and choose that copy.",
  document:
    "This is a Word document, not an .xlsx workbook. Copy its table into Excel, and choose that workbook.",
  oldFormat:
    "This file is in the old .xls format. Open it in Excel, save it as Excel Workbook (.xlsx), and choose that copy.",
  encrypted:
    "This workbook is encrypted. Open it in Excel, save a copy without the password (File > Info > Protect Workbook), and choose that copy.",
  cutOff:
    "This workbook is cut off: the end of the file is missing. Download or copy it again, or go back to an earlier version.",
  damaged:
    "This workbook is damaged. Go back to an earlier version, or mend it in Excel (File > Open > Open and Repair) and save a copy.",
  tooLarge:
    "This file is larger than 200 MB, the most that can be read. Save a copy with only the sheets that you need, and choose that.",
  tooLargeUnpacked:
    "This workbook unpacks to more than 2 GB, the most that can be read. Save a copy with only the sheets that you need, and choose that.",
  largerThanClaimed:
    "This workbook unpacks to more than it claims to hold, so it is damaged or unsafe. Ask for a new copy, saved from Excel.",
  tooManyCells:
    "This workbook spreads over more than 60 million cells, the most that can be read. Save a copy without the sheets and far-off columns that you don't need, and choose that.",
  tooScattered:
    "This workbook has stray cells far from the rest, with more than 12 million empty cells between them. Press Ctrl+End on each sheet to find them, delete them, and choose the saved copy.",
};
