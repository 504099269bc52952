import { crc32, inflateRawSync } from "node:zlib";
import type { NativeZip } from "../xlsx/archive";
import { codeOf } from "./system-errors";

const SMALLEST_CHUNK = 64;

export const NODE_ZIP: NativeZip = {
  crc32,
  inflate(packed, size) {
    try {
      // With room for the whole part in one chunk, zlib needn't copy it.
      const bytes = inflateRawSync(packed, { chunkSize: size + SMALLEST_CHUNK, maxOutputLength: size + 1 });
      return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    } catch (error) {
      if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") return undefined;
      throw error;
    }
  },
};
