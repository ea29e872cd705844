/** Counts time while it runs. Readings come from a monotonic clock, so the date has no say. */
export class Stopwatch {
  private countedMs = 0;
  private runningSinceMs: number | null = null;

  constructor(private readonly nowMs: () => number = () => performance.now()) {}

  get elapsedMs(): number {
    return this.countedMs + (this.runningSinceMs === null ? 0 : this.nowMs() - this.runningSinceMs);
  }

  setRunning(running: boolean): void {
    this.countedMs = this.elapsedMs;
    this.runningSinceMs = running ? this.nowMs() : null;
  }

  /** Jumps forward to time that was counted elsewhere. It never goes back. */
  catchUpTo(elapsedMs: number): void {
    this.countedMs += Math.max(0, elapsedMs - this.elapsedMs);
  }
}
