// Pixi reads `navigator` as it loads, and Node 20 has none. With this, all but drawing runs there.
globalThis.navigator ??= { userAgent: '' } as Navigator;
