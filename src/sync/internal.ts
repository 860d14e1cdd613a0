// What the other layers use, and users do not see.
export { WireError } from './format/bits/stream.js';
