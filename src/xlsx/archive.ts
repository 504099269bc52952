import { Inflate } from "fflate";
import { MOST_FILE_BYTES, tooLargeToRead } from "../values/file";
import { UnreadableFile } from "../values/unreadable";
import { crc32, joinBytes } from "./bytes";
import { REFUSALS } from "./refusals";

const MAX_UNPACKED_BYTES = 2 * 2 ** 30;

/** A larger part is unpacked a piece at a time, to bound the memory that a file can claim. */
const MAX_BYTES_AT_ONCE = 256 * 2 ** 20;
/** Packed bytes inflated at a time. They give at most about a thousand times as many. */
const SLICE = 1 << 15;
/** Deflate gives output at least every 64 kB. Past its end it gives none, and fflate hoards the input. */
const MAX_BYTES_WITHOUT_OUTPUT = 1 << 18;

// Signatures and offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STORED = 0;
/** The container of .xls files and of encrypted .xlsx files. */
const COMPOUND_FILE = 0xe011cfd0;

interface Entry {
  readonly name: string;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

/** A platform's own zip routines, which are several times faster than ours. */
export interface NativeZip {
  /** Undefined when the part unpacks to more than `size` bytes. */
  readonly inflate: (packed: Uint8Array, size: number) => Uint8Array | undefined;
  readonly crc32: (bytes: Uint8Array, before: number) => number;
}

/** A zip file's parts, unpacked a piece at a time and checked against its directory. */
export class Archive {
  private readonly view: DataView;
  private readonly entries = new Map<string, Entry>();
  private unpacked = 0;

  constructor(
    private readonly file: Uint8Array,
    private readonly native?: NativeZip,
  ) {
    if (file.length === 0) throw new UnreadableFile(REFUSALS.empty);
    if (file.length > MOST_FILE_BYTES) throw new UnreadableFile(REFUSALS.tooLarge);
    this.view = new DataView(file.buffer, file.byteOffset, file.length);
    const signature = file.length < 4 ? 0 : this.uint32(0);
    if (signature === COMPOUND_FILE) {
      const isEncrypted = new TextDecoder("utf-16le").decode(file).includes("EncryptedPackage");
      throw new UnreadableFile(isEncrypted ? REFUSALS.encrypted : REFUSALS.oldFormat);
    }
    if (signature !== LOCAL_HEADER) throw new UnreadableFile(REFUSALS.notWorkbook);
    this.readDirectory();
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  names(): string[] {
    return [...this.entries.values()].map(({ name }) => name);
  }

  /** A whole part. It is refused if it is larger than any file that can be read. */
  bytesOf(path: string): Uint8Array {
    if ((this.entries.get(path.toLowerCase())?.size ?? 0) > MOST_FILE_BYTES) throw tooLargeToRead(path);
    const chunks: Uint8Array[] = [];
    this.unpack(path, (chunk) => chunks.push(chunk));
    return joinBytes(chunks);
  }

  /** Hands over the part in order. It throws as soon as the part outgrows the size that it claims. */
  unpack(path: string, receive: (chunk: Uint8Array) => void): void {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new SyntaxError(`No part ${path}`);
    // Many sheets may name one part, so the directory's total doesn't bound the work.
    this.unpacked += entry.size;
    if (this.unpacked > MAX_UNPACKED_BYTES) throw new UnreadableFile(REFUSALS.tooLargeUnpacked);
    let [size, crc, withoutOutput] = [0, 0, 0];
    const check = (chunk: Uint8Array): void => {
      if (chunk.length === 0) return;
      size += chunk.length;
      if (size > entry.size) throw new UnreadableFile(REFUSALS.largerThanClaimed);
      crc = (this.native?.crc32 ?? crc32)(chunk, crc);
      withoutOutput = 0;
      receive(chunk);
    };
    const packed = this.packedBytes(entry);
    const plain = entry.method === STORED ? packed : this.inflatedAtOnce(packed, entry.size);
    const bytes = plain ?? packed;
    const inflate = new Inflate(check);
    for (let at = 0; at < bytes.length && withoutOutput <= MAX_BYTES_WITHOUT_OUTPUT; at += SLICE) {
      const slice = bytes.subarray(at, at + SLICE);
      withoutOutput += SLICE;
      if (plain) check(slice);
      else inflate.push(slice, at + SLICE >= bytes.length);
    }
    if (size !== entry.size || crc >>> 0 !== entry.crc) throw new SyntaxError(`Wrong checksum in ${path}`);
  }

  private inflatedAtOnce(packed: Uint8Array, size: number): Uint8Array | undefined {
    if (!this.native || size > MAX_BYTES_AT_ONCE) return undefined;
    const bytes = this.native.inflate(packed, size);
    if (!bytes) throw new UnreadableFile(REFUSALS.largerThanClaimed);
    return bytes;
  }

  private packedBytes({ offset, packedSize }: Entry): Uint8Array {
    if (this.uint32(offset) !== LOCAL_HEADER) throw new SyntaxError("A part is not where it should be");
    const start = offset + 30 + this.uint16(offset + 26) + this.uint16(offset + 28);
    return this.file.subarray(start, start + packedSize);
  }

  private directoryStart(): number {
    const earliest = Math.max(0, this.file.length - 22 - 0xffff);
    for (let end = this.file.length - 22; end >= earliest; end--) {
      if (this.uint32(end) !== DIRECTORY_END) continue;
      const isZip64 = this.uint32(end - 20) === ZIP64_LOCATOR;
      return isZip64 ? this.uint64(this.uint64(end - 12) + 48) : this.uint32(end + 16);
    }
    throw new UnreadableFile(REFUSALS.cutOff);
  }

  private readDirectory(): void {
    const decoder = new TextDecoder();
    let claimed = 0;
    for (let at = this.directoryStart(); this.uint32(at) === DIRECTORY_HEADER;) {
      const extra = at + 46 + this.uint16(at + 28);
      const comment = extra + this.uint16(at + 30);
      const name = decoder.decode(this.file.subarray(at + 46, extra)).replaceAll("\\", "/");
      const path = name.toLowerCase();
      if (this.uint16(at + 8) & 1) throw new UnreadableFile(REFUSALS.encrypted);
      // With two parts of one name, Excel might show the one that was not checked.
      if (this.entries.has(path)) throw new SyntaxError(`Two parts are named ${name}`);
      const entry = { name, ...this.entryAt(at, extra, comment) };
      claimed += entry.size;
      if (claimed > MAX_UNPACKED_BYTES) throw new UnreadableFile(REFUSALS.tooLargeUnpacked);
      this.entries.set(path, entry);
      at = comment + this.uint16(at + 32);
    }
    if (this.entries.size === 0) throw new SyntaxError("The directory is not where it should be");
  }

  private entryAt(header: number, extra: number, extraEnd: number): Omit<Entry, "name"> {
    let zip64 = extra;
    while (zip64 < extraEnd && this.uint16(zip64) !== 1) zip64 += 4 + this.uint16(zip64 + 2);
    let wideFields = 0;
    const field = (at: number): number =>
      this.uint32(at) === IN_ZIP64_FIELD ? this.uint64(zip64 + 4 + 8 * wideFields++) : this.uint32(at);
    return {
      method: this.uint16(header + 10),
      crc: this.uint32(header + 16),
      size: field(header + 24),
      packedSize: field(header + 20),
      offset: field(header + 42),
    };
  }

  private uint16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private uint32(at: number): number {
    return this.view.getUint32(at, true);
  }

  private uint64(at: number): number {
    return this.uint32(at) + this.uint32(at + 4) * 2 ** 32;
  }
}
