/** Two fictional entries, as every layout below holds them. */
export const ENTRIES = [
  "2026-03-02 Sale: Assets:Bank 1200.50, Income:Sales -1200.50",
  "2026-03-14 Rent: Expenses:Rent 800.00, Assets:Bank -800.00",
];

export const PLAIN = `Entry,Date,Memo,Account,Debit,Credit
1,2026-03-02,Sale,Assets:Bank,1200.50,
1,2026-03-02,Sale,Income:Sales,,1200.50
2,2026-03-14,Rent,Expenses:Rent,800,
2,2026-03-14,Rent,Assets:Bank,,800
`;

export const LAYOUTS = {
  "a plain table": PLAIN,
  "a table sorted by account": `Entry,Date,Memo,Account,Amount
1,2026-03-02,Sale,Assets:Bank,1200.50
2,2026-03-14,Rent,Expenses:Rent,800
1,2026-03-02,Sale,Income:Sales,(1200.50)
2,2026-03-14,Rent,Assets:Bank,800-`,
  "semicolons and decimal commas under a title": `Books, 2026;;;\r
\r
DATE;DESCRIPTION;ACCOUNT;AMOUNT\r
02.03.2026;Sale;Assets:Bank;1.200,50\r
\r
02.03.2026;Sale;Income:Sales;-1.200,50\r
14.03.2026;Rent;Expenses:Rent;800\r
14.03.2026;Rent;Assets:Bank;-800\r
`,
  "a table whose ID numbers its lines": `ID,Date,Memo,Account,Amount
1,2026-03-02,Sale,Assets:Bank,1200.50
2,2026-03-02,Sale,Income:Sales,-1200.50
3,2026-03-14,Rent,Expenses:Rent,800
4,2026-03-14,Rent,Assets:Bank,-800`,
  "a column that says which side": `Date,Memo,Account,Type,Amount
2026-03-02,Sale,Assets:Bank,Dr,1200.50
2026-03-02,Sale,Income:Sales,Cr,1200.50
2026-03-14,Rent,Expenses:Rent,Dr,800
2026-03-14,Rent,Assets:Bank,Cr,800`,
  "both accounts on one row": `Date,Memo,Debit account,Credit account,Amount
2026-03-02,Sale,Assets:Bank,Income:Sales,1200.50
2026-03-14,Rent,Expenses:Rent,Assets:Bank,800`,
  "the credit's account and amount before the debit's": `Date,Credit,Account,Debit,Account,Memo
2026-03-02,1200.50,Income:Sales,1200.50,Assets:Bank,Sale
2026-03-14,800,Assets:Bank,800,Expenses:Rent,Rent`,
  "accounts under Debit and Credit": `Date,Memo,Debit,Credit,Amount
2026-03-02,Sale,Assets:Bank,Income:Sales,1200.50
2026-03-14,Rent,Expenses:Rent,Assets:Bank,800`,
  "an amount beside each side's account": `Date,Memo,Account (Dr),Amount,Account (Cr),Amount
2026-03-02,Sale,Assets:Bank,1200.50,Income:Sales,1200.50
2026-03-14,Rent,Expenses:Rent,800,Assets:Bank,800`,
  "a textbook journal": `General Journal 2026
Date,Account Titles and Explanation,Posted Ref.,Debit,Credit
Mar. 2,Assets:Bank,101,"1,200.50",
,    Income:Sales,401,,"1,200.50"
,(Sale),,,

14,Expenses:Rent,601,800,-
,    Assets:Bank,101,-,800
,Rent,,,
,Totals,,"2,000.50","2,000.50"`,
  "QuickBooks Online, older": `Fictional Co
Journal
All Dates

,Date,Transaction Type,Num,Name,Memo/Description,Account,Debit,Credit
,03/02/2026,Deposit,,,Sale,Assets:Bank,"1,200.50",
,,,,,Sale,Income:Sales,,"1,200.50"
,,,,,,,"$1,200.50","$1,200.50"

,03/14/2026,Expense,,,Rent,Expenses:Rent,800.00,
,,,,,Rent,Assets:Bank,,800.00
,,,,,,,$800.00,$800.00
TOTAL,,,,,,,"$2,000.50","$2,000.50"

"Cash Basis Monday, April 6, 2026 10:00 AM GMT-04:00"`,
  "QuickBooks Online, current": `Journal
Fictional Co
All Dates

,Transaction date,Transaction type,#,Name,Description,Full name,Debit,Credit
2025,,,,,,,,
,03/02/2026,Deposit,,,Sale,Assets:Bank,"1,200.50",
,03/02/2026,Deposit,,,Sale,Income:Sales,,"1,200.50"
Total for 2025,,,,,,,"$1,200.50","$1,200.50"
2026,,,,,,,,
,03/09/2026,Check,,,Voided,Expenses:Rent,0.00,
,03/09/2026,Check,,,Voided,Assets:Bank,0.00,
Total for 2026,,,,,,,$0.00,$0.00
2031,,,,,,,,
,03/14/2026,Expense,,,Rent,Expenses:Rent,800.00,
,03/14/2026,Expense,,,Rent,Assets:Bank,,800.00
Total for 2031,,,,,,,$800.00,$800.00
TOTAL,,,,,,,"$2,000.50","$2,000.50"`,
  "QuickBooks Desktop": `,"Trans #","Type","Date","Num","Adj","Name","Memo","Account","Debit","Credit"
,"7","Deposit","03/02/2026","","","","Sale","Assets:Bank","1200.50",""
,"","","","","","","Sale","Income:Sales","","1200.50"
,"","","","","","","","","1200.50","1200.50"
,"9","Check","03/14/2026","","","","Rent","Expenses:Rent","800.00",""
,"","","","","","","Rent","Assets:Bank","","800.00"
,"","","","","","","","","800.00","800.00"
"TOTAL","","","","","","","","","2000.50","2000.50"`,
  IIF: `!TRNS|TRNSTYPE|DATE|ACCNT|AMOUNT|MEMO
!SPL|AMOUNT|ACCNT|DATE
!ENDTRNS
TRNS|DEPOSIT|3/2/26|Assets:Bank|1200.5|Sale
SPL|-1200.5|Income:Sales|0/0/0
ENDTRNS
TRNS|ESTIMATE|3/3/26|Estimates|50|Quote
SPL|-50|Income:Sales|3/3/26
ENDTRNS
TRNS|CHECK|3/14/26|Expenses:Rent|800|Rent
SPL|-800|Assets:Bank|3/14/26
ENDTRNS`.replaceAll("|", "\t"),
  "Xero's journal report": `Journal Report
Fictional Co

Date,Journal ID,Account Code,Account,Narration,Description,Debit,Credit
02/03/2026,1,,Assets:Bank,Sale,,1200.50,0
02/03/2026,1,,Income:Sales,Sale,,0,1200.50
14/03/2026,2,,Expenses:Rent,Rent,,800,0
14/03/2026,2,,Assets:Bank,Rent,,0,800`,
  "Xero's net amounts": `JournalNumber,JournalDate,AccountName,NetAmount,TaxCode,Reference,Description
1,02-Mar-26,Assets:Bank,1200.5,,,Sale
1,02-Mar-26,Income:Sales,-1200.5,,,Sale
2,14-Mar-26,Expenses:Rent,800,,,Rent
2,14-Mar-26,Assets:Bank,-800,,,Rent`.replaceAll("\n", "\r"),
  "Xero's manual journal": `*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount
Sale,2 Mar 2026,,Assets:Bank,No tax,1200.50
,,,Income:Sales,No tax,-1200.50
Rent,14 Mar 2026,,Expenses:Rent,No tax,800
Rent,14 Mar 2026,,Assets:Bank,No tax,-800`,
  Wave: `Transaction ID,Transaction Date,Account Name,Transaction Description,Transaction Line Description,Amount (One column),,Debit Amount (Two Column Approach),Credit Amount (Two Column Approach),Account Group,Account Type,Account ID
1000000000000000001,2026-03-02,Assets:Bank,Sale,Sale,1200.50,,1200.50,,Asset,Cash and Bank,
1000000000000000001,2026-03-02,Income:Sales,Sale,Sale,1200.50,,,1200.50,Income,Income,
1000000000000000002,2026-03-14,Expenses:Rent,Rent,Rent,800,,800,,Expense,Operating Expense,
1000000000000000002,2026-03-14,Assets:Bank,Rent,Rent,-800,,,800,Asset,Cash and Bank,`,
  "GnuCash, older": `Date,Transaction ID,Number,Description,Notes,Commodity/Currency,Memo,Full Account Name,Account Name,Amount With Sym,Amount Num.
03/02/2026,a1,,Sale,,CURRENCY::USD,,Assets:Bank,Bank,"$1,200.50","1,200.50"
,,,,,,,Income:Sales,Sales,"-$1,200.50","-1,200.50"
03/14/2026,b2,,Rent,,CURRENCY::USD,,Expenses:Rent,Rent,$800.00,800.00
,,,,,,,Assets:Bank,Bank,-$800.00,-800.00`,
};

export const CASHBOOK = `Date,Description,Ref,Money in,Money out,Balance,Sales,Rent,Tea
,Balance b/f,,,,100.00,,,
2026-03-02,Market stall,,250.00,,350.00,250.00,,
2026-03-14,Landlord,17,,85.50,264.50,,80.00,5.50
,Total,,250.00,85.50,,250.00,80.00,5.50`;

export const TRIAL_BALANCE = `Fictional Co
Trial Balance
"As of Dec 31, 2025"

Account Name,Debit,Credit
1000 Checking,"5,000.00 ",
2100 Visa,,300.00
3000 Owner,,"4,700.00"
TOTAL,"$\t5,000.00","$\t5,000.00"

"Accrual Basis Monday, April 6, 2026 10:00 AM GMT-04:00"`;

export const LEDGER = `General Ledger
,,Date,Comment,JE#,Debits,Credits,Balance,
1000,Cash,,,,,,100.00,Dr
,,03/16/2026,Stall,J1,0,30.00,70.00,Dr
,,03/17/2026,Market,J2,50.00,0,120.00,Dr
,,,,,50.00,30.00,,
3000,Capital,,,,,,100.00,Cr
4000,Sales,,,,,,0,Cr
,,03/17/2026,Market,J2,0,50.00,50.00,Cr
6100,Rent,,,,,,0,Dr
,,03/16/2026,Stall,J1,30.00,0,30.00,Dr`;

export const MONTHLY_TRIAL_BALANCE = `,Nov 2026,,Dec 2026,
,Debit,Credit,Debit,Credit
1000 Cash,5.00,,7.00,
3000 Capital,,5.00,,7.00`;

export const UNSIGNED_CASHBOOK = `Date,Type,Description,Amount,Category,Balance
2026-03-16,D,Market day,900.00,Sales,900.00
2026-03-17,W,Stall,250.00,Rent,650.00`;

export const CHART = `Element,Account,Subaccount,Code,Balance
Assets,Cash,Checking,1010,5.00
Income,Sales,,4000,`;
