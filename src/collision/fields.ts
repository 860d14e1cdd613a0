// A body is a record of `SIZE` numbers, and is known by where its record starts. The hottest modules copy these
// offsets into constants of their own: V8 folds those into the code, which it does not do with an import.

/** The centre of the mask. */
export const X = 0;
export const Y = 1;
/** Half of the bounding box. */
export const REACH_X = 2;
export const REACH_Y = 3;
export const RADIUS = 4;
/** 0 is immovable, and `LEFT_OUT` is not there at all. */
export const INVERSE_MASS = 5;
/** The solver's own: a fingerprint of the record as it last left it. */
export const REST = 6;
/** The solver's own: the calls in a row that found the record as it was left. */
export const IDLE = 7;
export const SIZE = 8;
