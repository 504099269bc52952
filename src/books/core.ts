import { List, Map, OrderedMap, Set } from "immutable";
import { addAccount, renameAccount } from "./chart/add";
import { assignRole, roleAccountsStayFit } from "./chart/roles";
import { updateAccount } from "./chart/update";
import { create } from "./company/create";
import { NO_COMPANY } from "./company/model";
import { upgrade } from "./company/upgrade";
import { tagsAreSound } from "./dimensions/checks";
import { checkEntry } from "./entries/checks";
import { post } from "./entries/post";
import { reverse } from "./entries/reverse";
import { LATEST_FORMAT } from "./formats";
import { movedAccountNotCash, newAccountNotCash } from "./input-checks/account-groups";
import {
  accountGivenOtherType,
  accountNamedForOtherType,
  newAccountOfOtherType,
} from "./input-checks/account-type";
import { correctionBeforeItsEntry, reversalBeforeItsEntry } from "./input-checks/dated-before";
import { entryWithoutEffect } from "./input-checks/effect";
import { closeAhead, closeInMidYear, lockAhead } from "./input-checks/period-ends";
import { repeatedEntry, repeatedOpening } from "./input-checks/repeated-entry";
import { close } from "./periods/close";
import { lock, unlock } from "./periods/lock";
import { NO_PERIODS } from "./periods/model";
import { BROUGHT_FORWARD } from "./rollover/model";
import type { RuleSet } from "./rulebook";
import { NO_TRAIL } from "./trail/model";
import { coreReach } from "./trail/reach";
import { NO_UPKEEP } from "./upkeep/model";
import { recordContinuation, recordRepair, redact } from "./upkeep/rules";

/** What all books have, whichever subjects they use: a chart, entries and periods. */
export const CORE = {
  state: {
    format: LATEST_FORMAT,
    company: NO_COMPANY,
    chart: Map(),
    roles: Map(),
    dimensions: OrderedMap(),
    entries: List(),
    months: Set(),
    reversals: Map(),
    origins: Map(),
    keys: Map(),
    periods: NO_PERIODS,
    seals: List(),
    upkeep: NO_UPKEEP,
    rollover: {},
    trail: NO_TRAIL,
  },
  rules: [
    create,
    upgrade,
    addAccount,
    renameAccount,
    updateAccount,
    assignRole,
    post,
    reverse,
    lock,
    unlock,
    close,
    recordRepair,
    recordContinuation,
    redact,
  ],
  origins: {
    [BROUGHT_FORWARD]: {
      whyAccountsAreFixed: null,
      whyPartyIsFixed: null,
      wantsReceipt: false,
      mayHideAnAsset: false,
      isScheduled: false,
    },
  },
  entryGuards: [checkEntry, tagsAreSound],
  accountGuards: [roleAccountsStayFit],
  cautions: [
    repeatedEntry,
    repeatedOpening,
    entryWithoutEffect,
    reversalBeforeItsEntry,
    correctionBeforeItsEntry,
    lockAhead,
    closeAhead,
    closeInMidYear,
    newAccountOfOtherType,
    accountGivenOtherType,
    accountNamedForOtherType,
    newAccountNotCash,
    movedAccountNotCash,
  ],
  reach: coreReach,
} satisfies RuleSet;
