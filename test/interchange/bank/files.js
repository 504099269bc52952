import { openBankFile, readBankFile } from "../../../src/interchange/bank/read";
import { isSound } from "../../../src/interchange/bank/statement";

/** The file's name says nothing, so its format goes by its content. */
export function readingOf(text, options = {}) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const file = openBankFile("download.txt", bytes, {});
  return readBankFile(file, { digits: 2, isCard: false, ...options });
}

/** Each statement's lines as "day cents description", oldest first. It throws unless the file can be used. */
export function statementsOf(text, options) {
  const reading = readingOf(text, options);
  if (!isSound(reading))
    throw new Error([...reading.findings, ...reading.questions].map(({ message }) => message).join("\n"));
  return reading.statements.map(({ lines }) =>
    lines.map(({ date, amount, description }) => `${date} ${amount} ${description}`).sort(),
  );
}

/** The first statement's amounts in cents, in the file's order. */
export function amountsOf(text, options) {
  statementsOf(text, options);
  return readingOf(text, options).statements[0].lines.map(({ amount }) => Number(amount));
}

export function askedOf(text, options) {
  return readingOf(text, options).questions.map(({ choice }) => choice);
}

/** Each finding as "severity row message". */
export function saidOf(text, options) {
  return readingOf(text, options).findings.map(({ severity, message, place }) =>
    [severity, place && place.row + 1, message].filter(Boolean).join(" "),
  );
}

/** Each entry is a day, a signed amount and any further elements. Each balance is a code, a signed amount and a day. */
export function camtStatement(entries, { balances = [], iban = "DE02120300000000202051", more = "" } = {}) {
  const sum = (amount) =>
    `<Amt Ccy="EUR">${amount.replace("-", "")}</Amt><CdtDbtInd>${amount.startsWith("-") ? "DBIT" : "CRDT"}</CdtDbtInd>`;
  return [
    `<Stmt><Acct><Id><IBAN>${iban}</IBAN></Id></Acct>${more}`,
    ...balances.map(
      ([code, amount, day]) =>
        `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${sum(amount)}<Dt><Dt>${day}</Dt></Dt></Bal>`,
    ),
    ...entries.map(
      ([day, amount, rest = ""]) => `<Ntry>${sum(amount)}<BookgDt><Dt>${day}</Dt></BookgDt>${rest}</Ntry>`,
    ),
    "</Stmt>",
  ].join("\n");
}

export function camt(...statements) {
  return `<?xml version="1.0"?><Document><BkToCstmrStmt>\n${statements.join("\n")}</BkToCstmrStmt></Document>`;
}

/** Each line is a day, an amount and a name. */
export function ofx(lines, { tag = "STMTRS", number = "000111222333", more = "" } = {}) {
  const transactions = lines.map(
    ([day, amount, name], index) =>
      `<STMTTRN>\n<TRNTYPE>OTHER\n<DTPOSTED>${day}\n<TRNAMT>${amount}\n<FITID>${index}\n<NAME>${name}\n</STMTTRN>\n`,
  );
  return `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><${tag}><CURDEF>USD<BANKACCTFROM><ACCTID>${number}</BANKACCTFROM>
<BANKTRANLIST>\n${transactions.join("")}</BANKTRANLIST>${more}</${tag}></OFX>`;
}

/** Made-up files in each bank's layout. All hold 2.75 paid on January 2, 2026 and 1,200.00 received on January 5. */
export const BANKS = {
  "Chase checking": `Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
CREDIT,01/05/2026,"Acme",1200.00,ACH_CREDIT,1297.25,,
DEBIT,01/02/2026,"Metro",-2.75,DEBIT_CARD,97.25,,`,
  "Chase card": `Card,Transaction Date,Post Date,Description,Category,Type,Amount,Memo
1111,01/04/2026,01/05/2026,Acme,,Payment,1200.00,
1111,12/31/2025,01/02/2026,Metro,Travel,Sale,-2.75,`,
  "Bank of America checking": `Description,,Summary Amt.
Beginning balance as of 01/01/2026,,"100.00"
Total credits,,"1,200.00"
Total debits,,"-2.75"
Ending balance as of 01/05/2026,,"1,297.25"

Date,Description,Amount,Running Bal.
01/01/2026,Beginning balance as of 01/01/2026,,"100.00"
01/02/2026,"Metro","-2.75","97.25"
01/05/2026,"Acme","1,200.00","1,297.25"`,
  "Bank of America card": `Posted Date,Reference Number,Payee,Address,Amount
01/02/2026,24000000000000000000001,"Metro","ANYTOWN ",-2.75
01/05/2026,24000000000000000000002,"Acme","",1200.00`,
  "Amex card": `Date,Description,Card Member,Account #,Amount,Extended Details,Appears On Your Statement As,Address,City/State,Zip Code,Country,Reference,Category
01/02/2026,Metro,A SAMPLE,-10001,2.75,"Fare
Anytown",METRO,1 Main St,"ANYTOWN
NY",10000,UNITED STATES,'3201',Travel
01/05/2026,Acme,A SAMPLE,-10001,-1200.00,,ACME,,,,,'3202',`,
  Mercury: `Date (UTC),Description,Amount,Status,Bank Description,Reference,Note
01-05-2026,Acme,1200.00,Sent,ACME PAY,,
01-03-2026,Bounced,-50.00,Failed,,,
01-02-2026,Metro,-2.75,Sent,METRO,,`,
  Wise: `"TransferWise ID",Date,Amount,Currency,Description,"Payment Reference","Running Balance","Exchange From","Exchange To","Exchange Rate","Payer Name","Payee Name","Payee Account Number",Merchant,"Card Last Four Digits","Card Holder Full Name",Attachment,Note,"Total fees"
TRANSFER-2,05-01-2026,1200.00,USD,Acme,,1297.25,,,,Acme,,,,,,,,0.00
CARD-1,02-01-2026,-2.75,USD,Metro,,97.25,,,,,,,Metro,1111,,,,0.00`,
  "Wells Fargo": `"01/05/2026","1200.00","*","","Acme"\n"01/02/2026","-2.75","*","","Metro"`,
  "Discover card": `Trans. Date,Post Date,Description,Amount,Category\n01/01/2026,01/02/2026,Metro,2.75,Travel\n01/05/2026,01/05/2026,Acme,-1200.00,Payments`,
  "German headings": `Buchungstag;Wertstellung;Verwendungszweck;Umsatz;Soll/Haben;Währung\n02.01.26;03.01.26;Metro;2,75;S;EUR\n05.01.26;05.01.26;Acme;1.200,00;H;EUR`,
  "unknown headings": `Päivä;Selite;Määrä;Jäljellä\n2026-01-02;Metro;-2,75;97,25\n2026-01-05;Acme;1200,00;1297,25`,
  "no headings": `2026-01-05,1001,Acme,,1200.00,1297.25\n2026-01-02,1000,Metro,2.75,,97.25`,
  "negative debits": `Date,Description,Debit,Credit\n2026-01-02,Metro,-2.75,\n2026-01-05,Acme,,1200.00`,
  PayPal: `Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance
2026-01-02,Metro,Payment,Completed,USD,-2.75,0.00,-2.75,97.25
2026-01-05,Acme,Payment,Completed,USD,1236.15,-36.15,1200.00,1297.25`,
  QIF: "!Type:Bank\nD2026-01-02\nT-2.75\nPMetro\n^\nD2026-01-05\nT1,200.00\nPAcme\n^",
  CAMT: camt(
    camtStatement([
      ["2026-01-02", "-2.75", "<AddtlNtryInf>Metro</AddtlNtryInf>"],
      [
        "2026-01-05",
        "1200",
        "<NtryDtls><TxDtls><RltdPties><Dbtr><Nm>Acme</Nm></Dbtr></RltdPties></TxDtls></NtryDtls>",
      ],
    ]),
  ),
  "two columns": `Account activity\n\nDate;Description;Withdrawal;Deposit\n2026-01-02;Metro;2,75;\n\n2026-01-05;Acme;;1.200,00\nTotal;;2,75;1.200,00`,
  "a side column": `Date,Description,Amount,Kind\n2026-01-02,Metro,2.75,Debit\n2026-01-05,Acme,1200.00,Credit`,
  "side suffixes": `Date,Description,Amount\n2 Jan 2026,Metro,2.75 DR\n5 Jan 2026,Acme,1200.00 CR`,
  "OFX 1": ofx([
    ["20260102000000", "-2.75", "Metro"],
    ["20260105235959.000[-8:PST]", "+1200,00", "Acme"],
  ]),
  "OFX 2 card": `<?xml version="1.0"?><OFX><CCSTMTRS><BANKTRANLIST>
<STMTTRN><DTPOSTED>20260102</DTPOSTED><TRNAMT>-2.75</TRNAMT><NAME><![CDATA[Metro ]]></NAME><MEMO/></STMTTRN>
<STMTTRN><DTPOSTED>20260105</DTPOSTED><TRNAMT>1200</TRNAMT><NAME></NAME><MEMO>&#65;cme</MEMO></STMTTRN>
</BANKTRANLIST></CCSTMTRS></OFX>`,
};
