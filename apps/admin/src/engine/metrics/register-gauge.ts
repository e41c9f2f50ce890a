import { Gauge, type Registry } from 'prom-client';

/** A gauge that is measured on each scrape. It is NaN while MySQL is away, so that the other metrics are still served. */
export function registerGauge(registry: Registry, name: string, help: string, measure: () => Promise<number>): void {
  new Gauge({
    name,
    help,
    registers: [registry],
    async collect() {
      this.set(await measure().catch(() => Number.NaN));
    },
  });
}
