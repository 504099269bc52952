import {
  accountsOf,
  toDecimal,
  type AccountType,
  type Books,
  type CommandNamed,
  type Money,
} from "../../src/api";
import { assetsOf, type Asset, type BasisRule } from "../../src/subjects/assets/api";
import { filled } from "../kit/filled";
import { monthsIn, numberIn } from "../schedules/fields";

/** An asset as it stands in the form. */
export interface TypedAsset {
  readonly name: string;
  readonly cost: string;
  readonly salvage: string;
  readonly months: string;
  readonly inService: string;
  readonly costAccount: string;
  readonly accumulatedAccount: string;
  readonly expenseAccount: string;
  readonly acquiredBy: string;
  readonly rule: BasisRule | "";
  readonly adjustedBasis: string;
  readonly fairValue: string;
  readonly hasPrior: boolean;
  readonly priorAmount: string;
  readonly priorThrough: string;
}

/** The code of the chart's only account of that type and kind of name. */
export function accountNamed({ chart }: Books, name: RegExp, ...types: AccountType[]): string {
  const [only, another] = accountsOf(chart).filter(
    (account) => account.active && !account.header && types.includes(account.type) && name.test(account.name),
  );
  return only && !another ? only.code : "";
}

export function blankAsset(books: Books): TypedAsset {
  const last = assetsOf(books).at(-1);
  return {
    name: "",
    cost: "",
    salvage: "",
    months: "",
    inService: "",
    costAccount: "",
    accumulatedAccount: last?.accumulatedAccount ?? accountNamed(books, /depreciation/i, "asset"),
    expenseAccount: last?.expenseAccount ?? accountNamed(books, /depreciation/i, "expense"),
    acquiredBy: "",
    rule: "purchase",
    adjustedBasis: "",
    fairValue: "",
    hasPrior: false,
    priorAmount: "",
    priorThrough: "",
  };
}

export function typedAssetOf(books: Books, asset: Asset): TypedAsset {
  const typed = (amount?: Money): string =>
    amount === undefined ? "" : toDecimal(amount, books.company.digits);
  const { name, inService, costAccount, accumulatedAccount, expenseAccount, basis, depreciated } = asset;
  return {
    name,
    inService,
    costAccount,
    accumulatedAccount,
    expenseAccount,
    cost: typed(asset.cost),
    salvage: typed(asset.salvage),
    months: String(asset.months),
    acquiredBy: String(asset.acquiredBy ?? ""),
    rule: basis?.rule ?? "",
    adjustedBasis: typed(basis?.adjustedBasis),
    fairValue: typed(basis?.fairValue),
    hasPrior: depreciated !== undefined,
    priorAmount: typed(depreciated?.amount),
    priorThrough: depreciated?.through ?? "",
  };
}

type NewAsset = CommandNamed<"addAsset">;
type Clearable = "acquiredBy" | "basis" | "depreciated";
type AssetFields<Absent> = Omit<
  NewAsset,
  Clearable | "do" | "key" | "id" | "tag" | "serial" | "dimensions"
> & {
  readonly [Name in Clearable]: NonNullable<NewAsset[Name]> | Absent;
};

function basisIn({ rule, adjustedBasis, fairValue }: TypedAsset): NewAsset["basis"] {
  if (rule === "") return undefined;
  return rule === "purchase"
    ? { rule }
    : { rule, adjustedBasis: adjustedBasis || undefined, fairValue: fairValue || undefined };
}

/** The fields that adding and amending share. `absent` is how the command says "none". */
export function assetFields<Absent extends null | undefined>(
  typed: TypedAsset,
  absent: Absent,
): AssetFields<Absent> {
  const { name, inService, costAccount, accumulatedAccount, expenseAccount } = typed;
  return {
    name,
    inService,
    costAccount,
    accumulatedAccount,
    expenseAccount,
    cost: typed.cost,
    salvage: typed.salvage || "0",
    ...filled({ months: monthsIn(typed.months) }),
    acquiredBy: numberIn(typed.acquiredBy) ?? absent,
    basis: basisIn(typed) ?? absent,
    depreciated: typed.hasPrior ? { amount: typed.priorAmount, through: typed.priorThrough } : absent,
  };
}
