const HEAD_BYTES = 8192;

/**
 * The start of a file, as a character for each byte. It has no byte-order mark or zero bytes, so that a format's
 * opening and its declarations read the same in UTF-8 and UTF-16.
 */
export function headOf(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES).filter((byte) => byte !== 0));
  return head.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "");
}
