import type { Redis } from 'ioredis';
import { CacheError } from '../cache-error.ts';
import { raceTimer, systemClock } from '../clock.ts';
import { type Address, type ClientSettings, connectNode, type Endpoint, nameOf } from './endpoint.ts';
import { RETRY_MS } from './redis-options.ts';

interface Vote {
  voter: string;
  primary: Address;
  electorate: number;
}

function fieldsOf(list: string[]): Record<string, string | undefined> {
  return Object.fromEntries(list.flatMap((name, index) => (index % 2 === 0 ? [[name, list[index + 1]]] : [])));
}

/** Finds the primary by majority. Sentinels missing from the settings count too, or one of three could outvote two. */
export class SentinelQuorum {
  readonly #sentinels = new Map<string, { connection: Redis; id?: string; learnt: boolean }>();
  readonly #template: Endpoint;
  readonly #settings: ClientSettings;
  readonly #name: string;
  #closed = false;

  constructor(endpoints: [Endpoint, ...Endpoint[]], name: string, settings: ClientSettings) {
    const { sentinelUsername: username, sentinelPassword: password } = settings;
    this.#template = { ...endpoints[0], db: 0, ...(username || password ? { username, password } : {}) };
    this.#settings = settings;
    this.#name = name;
    for (const endpoint of endpoints) this.#add(endpoint, false);
  }

  /** Answers as soon as a majority agrees, so that a frozen sentinel delays nothing. */
  vote(): Promise<Address> {
    const decided = new Promise<Address>((resolve) => {
      const votes = new Map<string, Vote>();
      const count = (vote: Vote): void => {
        votes.set(vote.voter, vote);
        const all = [...votes.values()];
        const agreeing = all.filter(({ primary }) => nameOf(primary) === nameOf(vote.primary)).length;
        if (2 * agreeing > Math.max(...all.map(({ electorate }) => electorate), all.length)) resolve(vote.primary);
      };
      for (const [address, { connection }] of this.#sentinels) {
        if (connection.status === 'ready') this.#ask(address, connection).then(count, this.#settings.onError);
      }
    });
    return raceTimer(systemClock, Math.max(RETRY_MS, this.#settings.timeoutMs), decided, () =>
      Promise.reject(new CacheError('REDIS_UNAVAILABLE', `no majority of sentinels names a primary for ${this.#name}`)),
    );
  }

  close(): void {
    this.#closed = true;
    for (const { connection } of this.#sentinels.values()) connection.disconnect();
  }

  async #ask(address: string, connection: Redis): Promise<Vote> {
    const [voter, peerLists, [host, port]] = (await Promise.all([
      connection.call('SENTINEL', 'MYID'),
      connection.call('SENTINEL', 'SENTINELS', this.#name),
      connection.call('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', this.#name),
    ])) as [string, string[][], [string, string]];
    const sentinel = this.#sentinels.get(address);
    if (sentinel) sentinel.id = voter;
    for (const { runid, ip, port } of peerLists.map(fieldsOf)) {
      if (runid && ip) this.#learn(runid, { host: ip, port: Number(port) });
    }
    return { voter, primary: { host, port: Number(port) }, electorate: peerLists.length + 1 };
  }

  #learn(id: string, address: Address): void {
    if (this.#closed || this.#sentinels.has(nameOf(address))) return;
    for (const [name, known] of this.#sentinels) {
      if (known.id !== id) continue;
      if (known.connection.status !== 'reconnecting') return;
      // It has moved. An address from the settings is kept, since its name may come to point there.
      if (known.learnt) {
        known.connection.disconnect();
        this.#sentinels.delete(name);
      }
    }
    this.#add(address, true, id);
  }

  #add({ host, port }: Address, learnt: boolean, id?: string): void {
    if (this.#sentinels.has(nameOf({ host, port }))) return;
    const connection = connectNode({ ...this.#template, host, port }, this.#settings);
    this.#sentinels.set(nameOf({ host, port }), { connection, id, learnt });
  }
}
