/** admin's preview serves these pages at `preview/<time>/<mode>/`, and shows that one moment. */
const [, previewedAt] = /\/preview\/(\d+)\/[^/]+\/[^/]*$/.exec(location.pathname) ?? [];

export const isClockStopped: boolean = previewedAt !== undefined;

/** The shop's time when `performance.now()` was 0. The shopper's own clock may be hours out. */
let origin: number | undefined;

/** An answer's `Date` is rounded down, and older still in a CDN's copy. So the latest time that any has shown is the best. */
export async function fetchAndSetClock(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const shown = Date.parse(response.headers.get('date') ?? '') - performance.now();
  if (shown > (origin ?? 0)) origin = shown;
  return response;
}

/** Up to about a second behind rest's clock. */
export function shopTime(): number {
  return isClockStopped ? Number(previewedAt) : (origin ?? performance.timeOrigin) + performance.now();
}
