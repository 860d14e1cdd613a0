export interface TextFile {
  text: string;
  /** Gives the bytes of another text, with this file's encoding and byte-order mark. */
  encode(text: string): Uint8Array;
}

const MARK = '\uFEFF';

/** Undefined if the bytes are neither UTF-8 nor UTF-16, since writing them back would then change them. */
export function openText(bytes: Uint8Array): TextFile | undefined {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bigEndian ? 'utf-16be' : bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : 'utf-8';
  let whole: string;
  try {
    whole = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
  const mark = whole.startsWith(MARK) ? MARK : '';
  return {
    text: whole.slice(mark.length),
    encode(text) {
      const encoded = Buffer.from(mark + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
      return bigEndian ? encoded.swap16() : encoded;
    },
  };
}
