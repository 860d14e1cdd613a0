/** The fastest and slowest that the view runs. The first leaves room under 1.25 for a clock that runs fast. */
const FASTEST = 1.22;
const SLOWEST = 0.5;
/** The share of its error that the clock makes up in a second. */
const GAIN = 4;
/** Data that comes later than this is a stall, not jitter: the view waits, rather than always trailing so far. */
const MOST_JITTER = 0.3;
/** The window is this many send intervals long, in as many buckets. */
const WINDOW_SENDS = 36;
const BUCKETS = 4;

/**
 * Chooses the time on show. It measures the lead (the newest data's time less the caller's), and steers
 * toward the lowest lead of the last second or so: the latest time that would never have run out of data.
 */
export class ViewClock {
  time = 0;
  newest = 0;
  /** Seconds from one send to the next. */
  interval = 1;
  private lastNow = 0;
  private readonly lowest = new Float64Array(BUCKETS);
  private readonly highest = new Float64Array(BUCKETS);
  private bucket = 0;
  private bucketEnds = 0;
  /** When data last arrived, until that has been measured. */
  private arrivedAt: number | undefined = undefined;

  /** Puts the view at `time`, and forgets what the link was like. */
  jump(time: number, newest: number, now: number): void {
    this.time = time;
    this.newest = newest;
    this.lastNow = this.bucketEnds = now;
    this.arrivedAt = undefined;
    this.lowest.fill(Infinity);
    this.highest.fill(-Infinity);
  }

  arrived(newest: number, now: number): void {
    this.measureArrival(now);
    this.newest = newest;
    this.arrivedAt = now;
  }

  /** Moves the clock on to `now`, and returns how many of the caller's seconds that was. */
  advance(now: number): number {
    this.measureArrival(now);
    this.arrivedAt = undefined;
    this.measure(this.newest - now, now);
    const elapsed = Math.max(0, now - this.lastNow);
    this.lastNow = now;

    const lead = Math.max(Math.min(...this.lowest), Math.max(...this.highest) - this.interval - MOST_JITTER);
    const error = now + lead - this.interval / 6 - (this.time + elapsed);
    const step = elapsed + error * Math.min(1, elapsed * GAIN);
    this.time = Math.min(
      this.time + Math.min(Math.max(step, elapsed * SLOWEST), elapsed * FASTEST),
      this.newest,
    );
    return elapsed;
  }

  /** The lead was lowest just before the data came. What is handed over in one batch counts once. */
  private measureArrival(now: number): void {
    const { arrivedAt } = this;
    if (arrivedAt !== undefined && arrivedAt !== now)
      this.measure(this.newest - this.interval - arrivedAt, arrivedAt);
  }

  private measure(lead: number, now: number): void {
    if (now >= this.bucketEnds) {
      this.bucket = (this.bucket + 1) % BUCKETS;
      this.bucketEnds = now + (Math.min(this.interval, 0.05) * WINDOW_SENDS) / BUCKETS;
      this.lowest[this.bucket] = this.highest[this.bucket] = lead;
    }
    this.lowest[this.bucket] = Math.min(this.lowest[this.bucket], lead);
    this.highest[this.bucket] = Math.max(this.highest[this.bucket], lead);
  }
}
