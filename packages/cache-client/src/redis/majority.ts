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
  const refuse = (): Promise<never> => Promise.reject(new CacheError('REDIS_UNAVAILABLE', refusal));
  const decided = new Promise<Address>((resolve, reject) => {
    const votes = new Map<string, Vote>();
    const count = (vote: Vote | undefined): void => {
      if (!vote) return;
      votes.set(vote.voter, vote);
      const all = [...votes.values()];
      const agreeing = all.filter(({ primary }) => nameOf(primary) === nameOf(vote.primary)).length;
      if (2 * agreeing > Math.max(...all.map(({ electorate }) => electorate), all.length)) resolve(vote.primary);
    };
    Promise.all(ballots.map((ballot) => ballot.then(count, onError)))
      .then(refuse)
      .catch(reject);
  });
  return raceTimer(systemClock, Math.max(RETRY_MS, timeoutMs), decided, refuse);
}
