export interface SourceServer {
  /** Letters and digits. It differs between any two servers, and outlasts a restart. */
  id: string;
  /** Changes when the server starts. */
  run: number;
  isWritable: boolean;
  /** `Source.moves` when it answered. */
  moves: number;
}

/** The database that loaders read, where it can fail over. */
export interface Source {
  /** Loaders read one run of one server for as long as this stays the same. */
  readonly moves: number;
  /** Asks the server that loaders read. With `anew` it first finds out where their address leads now. */
  ask(anew: boolean): Promise<SourceServer>;
  /** Hears when the standing of that server changes. */
  onStanding?(standing: Standing): void;
}

/**
 * - `primary`: it takes writes, or was the last that did.
 * - `replica`: it is read-only, and no server seems to take writes. It may lack the last ones.
 * - `demoted`: it is read-only, and another has taken writes since it did.
 * - `unproven`: it is read-only, and another takes writes, or has not been quiet for long enough to tell.
 */
export type Standing = 'primary' | 'replica' | 'demoted' | 'unproven';

export interface SourceStats {
  server: string;
  isWritable: boolean;
  standing: Standing;
  /** Another server that has been said to take writes within the last moments. */
  otherPrimary: string | null;
}
