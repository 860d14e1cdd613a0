import { GCProfiler, getHeapStatistics } from 'node:v8';

export type Garbage = { bytesPerCall: number; collections: number };

/** What `calls` calls of `work` allocate on the JavaScript heap, by the collector's own counts. Warm it up first. */
export function measureGarbage(work: () => unknown, calls: number): Garbage {
  globalThis.gc?.();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let call = 0; call < calls; call++) work();
  let bytes = getHeapStatistics().used_heap_size - before;
  const { statistics } = profiler.stop();
  for (const { beforeGC, afterGC } of statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { bytesPerCall: bytes / calls, collections: statistics.length };
}

/** In bytes, once the garbage has been collected. */
export function memoryInUse(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  return getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
}
