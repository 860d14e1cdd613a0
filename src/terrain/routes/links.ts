/** An undirected graph, packed: the neighbours of `node` are `targets` from `starts[node]` up to `starts[node + 1]`. */
export class Links {
  readonly starts: Int32Array;
  readonly targets: Int32Array;

  /** `pairs` holds the two ends of each link in turn. */
  constructor(nodes: number, pairs: readonly number[]) {
    const starts = (this.starts = new Int32Array(nodes + 1));
    const targets = (this.targets = new Int32Array(pairs.length));
    for (let at = 0; at < pairs.length; at++) starts[pairs[at]]++;
    for (let node = 0; node < nodes; node++) starts[node + 1] += starts[node];
    for (let at = 0; at < pairs.length; at++) targets[--starts[pairs[at]]] = pairs[at ^ 1];
  }
}
