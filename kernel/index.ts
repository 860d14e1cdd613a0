// The solver of src/collision again, in AssemblyScript, with x and y side by side in one SIMD register. Each file
// here has a namesake there, which says why it works as it does. The two must give the same bits, so every sum and
// product is made in the same order; test/collision/kernel.test.ts holds them to it.
// Filing the bodies, and the few sweeps among walls, are left to the TypeScript.
export { solve } from './solver';
