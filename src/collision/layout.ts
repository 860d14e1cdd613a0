// Where the workspace's tables start, in bytes for each body that it has room for. The records come first.
// kernel/ compiles this file too.
export const NOTES = 64;
export const LENT = 128;
export const ENTRIES = 129;
export const BUCKETS = 133;
export const MEMBERS = 137;
/** The kernel's own. */
export const SKETCHES = 146;
export const STARTS = 155;
export const PAIRS = 188;
export const BYTES_A_BODY = 257;

/** The kernel's only one. At a power of two, the same place in every table would contend for one line of the cache. */
export const FIRST_CAPACITY = 131_144;
