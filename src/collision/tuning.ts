// What the two solvers must agree on. kernel/ compiles this file too.

/** Shapes this little inside each other are touching: the rounding of a push must not count as a new contact. */
export const TOUCH = 1e-10;
/** Bodies this part of a cell apart are neighbours, since a push may bring them together. */
export const SKIN = 0.04;
/** A search costs about as much as reading this many cells. */
export const SEARCH_COST = 16;
/** A body is still once its owner has left it as it was for this many calls. Most heaps have spread by then. */
export const STILL = 40;
export const GENTLE_PASSES = 6;
/** A still body stays put if it would move by less than this part of all its pushes' lengths: they balance. */
export const BALANCE = 0.01;
/** In margins: still bodies with this gap are left out of the pushes. */
export const APART = 0.02;
/** A fingerprint that has changed by less has only been rounded. */
export const UNCHANGED = 1e-4;
/** In cells of the smallest bodies: how far round a body its walls are listed. */
export const WALL_MARGIN = 0.2;
/** Pairs next to each other in the list share bodies. Taking every 16th lets the processor work on several at once. */
export const LANES = 16;
