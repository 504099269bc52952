import { describe, expect, test } from "vitest";
import { findParty } from "../../../src/subjects/parties/rules/lookup";
import { partiesOf } from "../../../src/subjects/parties/lists";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, MASON, START } from "./example";

const add = (more) => ({ do: "addParty", name: "Quarry", roles: [], ...more });
const update = (more) => ({ do: "updateParty", ...MASON, ...more });
const namesIn = (books) => partiesOf(books).map(({ name }) => name);

describe("adding a party", () => {
  test("keeps its details, and gives it the next number", () => {
    const details = {
      roles: ["lender"],
      creditorOf: ["2500"],
      form1099: "MISC",
      address: "1 Pit Road, 02134",
      email: "office@quarry.example",
    };
    expect(findParty(after(add(details)), " QUARRY ")).toEqual({
      id: 3,
      name: "Quarry",
      active: true,
      ...details,
    });
  });

  test.each([
    [[], "Added the party Quarry"],
    [["vendor"], "Added the party Quarry (vendor)"],
    [["customer", "landlord", "customer"], "Added the party Quarry (customer, landlord)"],
    [["employee", "bank", "platform", "other"], "Added the party Quarry (employee, bank, platform, other)"],
    [
      ["payoutPlatform", "taxAgency", "financialInstitution"],
      "Added the party Quarry (platform, government, bank)",
    ],
  ])("records the roles %j", (roles, sentence) => {
    expect(sentenceOf(START, add({ roles }))).toBe(sentence);
  });

  test.each([
    [{ name: "MASON" }, "duplicate at name", /already a party named “Mason”.*another role/],
    [{ roles: ["friend"] }, "bad-field at roles.0", /"vendor"/],
    [{ form1099: "INT" }, "bad-field at form1099", /"NEC" or "MISC"/],
    [{ creditorOf: ["9"] }, "unknown-account at creditorOf", /“9”/],
    [
      { creditorOf: ["2500", "1000"] },
      "account-type at creditorOf",
      /1000 Bank is an asset.*Choose a liability/,
    ],
    [{ name: "Quarry 123456789" }, "bad-field at name", /nine digits.*last four/],
    [{ address: "Boston 021341234" }, "bad-field at address", /nine digits.*ZIP/],
    [{ address: "Boston 02134-1234, 123-45-6789" }, "bad-field at address", /nine digits/],
    [{ address: "Boston 12-3456789" }, "bad-field at address", /nine digits/],
    [{ address: "SSN 12345-6789" }, "full-tin at address", /Social Security/],
    [{ name: "Quarry 12345-6789" }, "bad-field at name", /nine digits/],
    [{ email: "123456789@quarry.example" }, "bad-field at email", /nine digits/],
  ])("refuses %j", (details, fault, message) => {
    expect(faultsOf(START, add(details))).toEqual([fault]);
    expect(messageOf(START, add(details))).toMatch(message);
  });

  test.each(["Boston, MA 02134-1234", "02134–1234", "Suite 400 02134 - 1234, USA"])(
    "takes the ZIP+4 in %s",
    (address) => expect(faultsOf(START, add({ address }))).toEqual([]),
  );

  test("lists it by name, with numbers in their order", () => {
    const books = after(add({ name: "Unit 10" }), add({ name: "Unit 9" }), add({ name: "Abbey" }));
    expect(namesIn(books)).toEqual(["Abbey", "Mason", "Painter", "Unit 9", "Unit 10"]);
  });
});

describe("changing a party", () => {
  const details = { creditorOf: ["2500"], address: "1 Pit Road", email: "mason@example.com" };
  const detailed = after(update(details));
  const before = { id: 1, name: "Mason", roles: ["contractor"], form1099: "NEC", active: true, ...details };

  test.each([
    [{ name: "MASON" }, "name"],
    [{ roles: ["vendor"] }, "roles"],
    [{ creditorOf: [] }, "accounts owed"],
    [{ form1099: "MISC" }, "Form 1099"],
    [{ address: "2 Pit Road" }, "address"],
    [{ email: "stone@example.com" }, "email"],
    [{ active: false }, "active"],
    [{ active: false, name: "Mason LLC", form1099: "NEC" }, "name, active"],
  ])("%j leaves the rest as it was, and the record names what changed", (change, words) => {
    expect(sentenceOf(detailed, update(change))).toBe(`Changed the party Mason (${words})`);
    expect(findParty(booksAfter([update(change)], detailed), "Mason")).toEqual({ ...before, ...change });
  });

  test.each(["form1099", "address", "email"])("null clears the %s", (property) => {
    const cleared = booksAfter([update({ [property]: null })], detailed);
    expect(findParty(cleared, "Mason")).toEqual({ ...before, [property]: undefined });
  });

  test("records nothing when nothing changes", () => {
    expect(booksAfter([update({ roles: ["contractor"], ...details })], detailed)).toBe(detailed);
  });

  test.each([
    [{ party: "Masson" }, "unknown-party at party", /^There is no “Masson” under Customers and vendors/],
    [{ party: "No. 123456789" }, "unknown-party at party", /“No. XXXXX6789”/],
    [{ name: "painter" }, "duplicate at name", /already a party named “Painter”/],
    [{ creditorOf: ["6000"] }, "account-type at creditorOf", /6000 Rent is an expense/],
  ])("refuses %j", (change, fault, message) => {
    expect(faultsOf(START, update(change))).toEqual([fault]);
    expect(messageOf(START, update(change))).toMatch(message);
  });

  test("keeps a former name for that party alone", () => {
    const renamed = after(update({ name: "Stonework" }));
    expect(messageOf(renamed, add({ name: "mason" }))).toMatch(
      /“mason” is a former name of Stonework.*another name/,
    );
    expect(faultsOf(renamed, update({ party: "Painter", name: "Mason" }))).toEqual(["duplicate at name"]);
    expect(namesIn(booksAfter([update({ name: "Mason" })], renamed))).toEqual(["Mason", "Painter"]);
  });
});

describe("a member's party", () => {
  const sole = (name) => ({ do: "setMembers", members: [{ name, capital: "3000", share: "1" }] });

  test("is active, has the member's role and is owed nothing", () => {
    expect(findParty(after(sole("Avery")), "Avery")).toMatchObject({
      id: 3,
      roles: ["member"],
      creditorOf: [],
      active: true,
    });
  });

  test("is the one that already has that name, unchanged", () => {
    expect(partiesOf(after(sole("mason")))).toEqual(partiesOf(START));
  });

  test("isn't renamed along with the member once it has details of its own", () => {
    expect(namesIn(after(sole("Mason"), sole("Avery")))).toEqual(["Avery", "Mason", "Painter"]);
  });

  test("can't be given details under a name that was corrected", () => {
    expect(faultsOf(after(sole("Avrey"), sole("Avery")), add({ name: "Avrey" }))).toEqual([
      "duplicate at name",
    ]);
  });
});
