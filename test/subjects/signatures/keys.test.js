import { createHash } from "node:crypto";
import { ed25519, ED25519_TORSION_SUBGROUP } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/utils.js";
import { describe, expect, test } from "vitest";
import {
  isKeyName,
  isSignatureOf,
  isVerifierKey,
  labelOfKey,
  partsOfKey,
  signingKeyOf,
  signText,
  verifierKeyOf,
} from "../../../src/subjects/signatures/rules/keys";
import { ANN, BOB } from "./example";

const bytes = (hex) => Buffer.from(hex, "hex");
const EXAMPLE = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k";

// RFC 8032, section 7.1: the tests whose messages are text.
test.each([
  [
    "",
    "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
    "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
    "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e065224901555fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
  ],
  [
    "r",
    "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb",
    "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00",
  ],
])("the RFC's signature of %j", (text, secret, publicKey, signature) => {
  const key = signingKeyOf("rfc", bytes(secret));
  expect(partsOfKey(key.verifier).material).toBe(bytes(`01${publicKey}`).toString("base64"));
  expect(Buffer.from(signText(text, key))).toEqual(bytes(signature));
  expect(isSignatureOf(text, bytes(signature), key.verifier)).toBe(true);
  expect(isSignatureOf(`${text}.`, bytes(signature), key.verifier)).toBe(false);
  expect(isSignatureOf(text, bytes(signature), BOB.verifier)).toBe(false);
});

describe("a verifier key", () => {
  test("is as in the specification's example", () => {
    const publicKey = Buffer.from(EXAMPLE.slice(-44), "base64").subarray(1);
    expect(verifierKeyOf("example.com/foo", publicKey)).toBe(EXAMPLE);
    expect([isVerifierKey(EXAMPLE), labelOfKey(EXAMPLE)]).toEqual([true, "example.com/foo+530d903a"]);
  });

  test("may have a plus in its base64", () => {
    const key = verifierKeyOf("a", Buffer.alloc(32, 0xfb));
    expect([key.split("+").length > 3, isVerifierKey(key)]).toEqual([true, true]);
  });

  test.each([
    ["another name", EXAMPLE.replace("foo", "bar")],
    ["another id", EXAMPLE.replace("530d", "530e")],
    ["an id in capitals", EXAMPLE.replace("530d903a", "530D903A")],
    ["another type", EXAMPLE.replace("+Ae", "+Au")],
    ["a short key", EXAMPLE.slice(0, -4)],
    ["more after it", `${EXAMPLE}AAAA`],
    ["more before it", `x+${EXAMPLE}`],
    ["a name with a space", verifierKeyOf("a b", Buffer.alloc(32))],
    ["nothing", ""],
  ])("can't have %s", (_, text) => expect(isVerifierKey(text)).toBe(false));

  test("has no parts when it is none", () => {
    expect(partsOfKey("ann")).toEqual({ name: "", id: "", material: "" });
  });
});

test("a key's name has no Unicode space, plus or control character", () => {
  expect(["a", "José@example.com/1", "李"].map(isKeyName)).toEqual([true, true, true]);
  const unfit = ["", "a b", "a\u00A0b", "a\u2003", "\u0085a", "a+b", "a\n", "a\u0000", "\uD800"];
  expect(unfit.filter(isKeyName)).toEqual([]);
});

// Libraries differ on these. Replay must not, whichever version of one it is built with.
describe("verifying, for ever,", () => {
  const { Point } = ed25519;
  const ORDER = Point.Fn.ORDER;
  const TEXT = "text\n";
  const IDENTITY = Point.ZERO.toBytes();

  /** Ann's signature with that R, whose scalar is 0 but for a part of small order. */
  function signatureWith(r) {
    const { scalar, pointBytes } = ed25519.utils.getExtendedPublicKey(ANN.secret);
    const k = bytesToNumberLE(createHash("sha512").update(r).update(pointBytes).update(TEXT).digest());
    return Buffer.concat([r, numberToBytesLE((k * scalar) % ORDER, 32)]);
  }

  test("refuses an S that isn't reduced, and a signature of another length", () => {
    const signature = signText(TEXT, ANN);
    const raised = numberToBytesLE(bytesToNumberLE(signature.subarray(32)) + ORDER, 32);
    const others = [
      Buffer.concat([signature.subarray(0, 32), raised]),
      signature.subarray(1),
      Buffer.alloc(65),
    ];
    expect(others.map((each) => isSignatureOf(TEXT, each, ANN.verifier))).toEqual([false, false, false]);
  });

  test("refuses every key of small order, for which anyone could sign", () => {
    const signature = Buffer.concat([IDENTITY, Buffer.alloc(32)]);
    const keys = ED25519_TORSION_SUBGROUP.map((point) => verifierKeyOf("weak", bytes(point)));
    expect(keys.filter((key) => isSignatureOf(TEXT, signature, key))).toEqual([]);
  });

  test("refuses an R that isn't in the RFC's encoding", () => {
    const unreduced = numberToBytesLE(Point.Fp.ORDER + 1n, 32);
    const negativeZero = Buffer.from(IDENTITY).fill(0x80, 31);
    const holds = (r) => isSignatureOf(TEXT, signatureWith(r), ANN.verifier);
    expect([IDENTITY, unreduced, negativeZero].map(holds)).toEqual([true, false, false]);
  });

  test("uses the cofactored equation", () => {
    const holds = (point) => isSignatureOf(TEXT, signatureWith(bytes(point)), ANN.verifier);
    expect(ED25519_TORSION_SUBGROUP.map(holds)).toEqual(Array(8).fill(true));
  });
});
