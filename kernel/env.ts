/** The one call back: `sweep` of src/collision/solver.ts. */
export declare function sweep(id: i32, onward: bool): void;
