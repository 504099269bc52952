import { createDecipheriv, pbkdf2Sync } from "node:crypto";
import { expect, test } from "vitest";
import { openTins, sealTins } from "../../../src/subjects/form1099/tin-vault";
import { worksheetsWithTins } from "../../../src/subjects/form1099/tin-vault-export";
import { encrypted } from "../../support/encrypted";
import { after, MASON } from "../parties/example";

const TINS = [{ name: "Mason", type: "SSN", digits: "123456789" }];
const PASSPHRASE = "gravel lantern orchard";

test("the TIN file opens with its passphrase only, here and with Node's own cipher", async () => {
  const bytes = await sealTins(TINS, PASSPHRASE);
  expect(await openTins(bytes, PASSPHRASE)).toEqual(TINS);
  await expect(openTins(bytes, "another passphrase")).rejects.toThrow("passphrase is wrong");
  await expect(openTins(Buffer.from("{}"), PASSPHRASE)).rejects.toThrow("isn't a TIN file");
  await expect(sealTins(TINS, "short")).rejects.toThrow("at least 12");

  const file = JSON.parse(Buffer.from(bytes).toString());
  const [salt, iv, data] = [file.salt, file.iv, file.data].map((text) => Buffer.from(text, "base64"));
  const cipher = createDecipheriv("aes-256-gcm", pbkdf2Sync(PASSPHRASE, salt, 600_000, 32, "sha256"), iv);
  cipher.setAuthTag(data.subarray(-16));
  expect(JSON.parse(Buffer.concat([cipher.update(data.subarray(0, -16)), cipher.final()]))).toEqual(TINS);
});

test("a file opens by its own count of iterations, up to a limit", async () => {
  const fileWith = (fields) => Buffer.from(JSON.stringify({ format: "Witness Books TIN file 1", ...fields }));
  const fields = encrypted(TINS, PASSPHRASE, 1_000);
  expect(await openTins(fileWith(fields), PASSPHRASE)).toEqual(TINS);
  await expect(openTins(fileWith({ ...fields, iterations: 20_000_001 }), PASSPHRASE)).rejects.toThrow(
    "more work",
  );
  await expect(openTins(fileWith({ ...fields, iterations: 0 }), PASSPHRASE)).rejects.toThrow(
    "isn't a TIN file",
  );
});

test("the export fills both worksheets, and refuses a number that isn't the W-9's", () => {
  const members = { do: "setMembers", members: [{ name: "Mason", capital: "3000", share: "1" }] };
  const sheets = worksheetsWithTins(after(members), TINS, "2026-12-31");
  const filled = sheets.map(({ rows }) => rows.find(({ cells }) => cells[0] === "Mason").cells.at(-3));
  expect(filled).toEqual(["123-45-6789", "123-45-6789"]);
  const w9 = {
    do: "recordW9",
    ...MASON,
    received: "2026-01-05",
    classification: "individual",
    tinType: "SSN",
    last4: "1111",
  };
  expect(() => worksheetsWithTins(after(w9), TINS, "2026-12-31")).toThrow("ending in 1111");
});
