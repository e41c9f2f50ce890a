/** Like `Promise.all`, but waits for every start, so that the caller's clean-up misses no late one. */
export async function startAll<Started>(starts: Promise<Started>[]): Promise<Started[]> {
  await Promise.allSettled(starts);
  return Promise.all(starts);
}
