/** Disjoint sets of the numbers below a count. */
export class Unions {
  /** Each is at most its own index. */
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parents[member] = member;
  }

  join(a: number, b: number): void {
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Numbers the sets from 0, and gives each member's. Nothing may be joined afterwards. */
  label(): { labels: Int32Array; count: number } {
    const labels = this.parents;
    let count = 0;
    for (let member = 0; member < labels.length; member++) {
      labels[member] = labels[member] === member ? count++ : labels[labels[member]];
    }
    return { labels, count };
  }

  private rootOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }
}
