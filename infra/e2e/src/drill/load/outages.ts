import type { ProcessControls } from '@taotao/servers';

/** When the drill itself had a process down or paused. What overlaps such a time may fail or be slow. */
export class Outages {
  readonly #spans: { process: ProcessControls; until: number }[] = [];

  async during<Result>(process: ProcessControls, work: () => Promise<Result>): Promise<Result> {
    const span = { process, until: Number.POSITIVE_INFINITY };
    this.#spans.push(span);
    const result = await work();
    span.until = performance.now();
    return result;
  }

  wasDownSince(process: ProcessControls, time: number): boolean {
    return this.#spans.some((span) => span.process === process && span.until >= time);
  }

  isDown(process: ProcessControls): boolean {
    return this.wasDownSince(process, performance.now());
  }
}
