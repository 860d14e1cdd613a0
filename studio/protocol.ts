// The page's one tie to its server, which is not public. It is types alone.
// oxlint-disable-next-line no-restricted-imports
export type * from '../src/cli/studio/protocol.js';
