import { CacheError } from '../cache-error.ts';
import { raceTimer, systemClock } from '../clock.ts';
import { type Address, type ClientSettings, nameOf } from './endpoint.ts';
import { RETRY_MS } from './redis-options.ts';

export interface Vote {
  voter: string;
  primary: Address;
  /** How many may vote, as far as this voter knows. */
  electorate: number;
}

/** Answers as soon as a majority agrees, so that a frozen voter delays nothing. Rejects with `refusal` otherwise. */
export function majority(
  ballots: Promise<Vote | undefined>[],
  { timeoutMs, onError }: ClientSettings,
  refusal: string,
): Promise<Address> {
  const decided = new Promise<Address>((resolve) => {
    const votes = new Map<string, Vote>();
    const count = (vote: Vote | undefined): void => {
      if (!vote) return;
      votes.set(vote.voter, vote);
      const all = [...votes.values()];
      const agreeing = all.filter(({ primary }) => nameOf(primary) === nameOf(vote.primary)).length;
      if (2 * agreeing > Math.max(...all.map(({ electorate }) => electorate), all.length)) resolve(vote.primary);
    };
    for (const ballot of ballots) ballot.then(count, onError);
  });
  return raceTimer(systemClock, Math.max(RETRY_MS, timeoutMs), decided, () =>
    Promise.reject(new CacheError('REDIS_UNAVAILABLE', refusal)),
  );
}
