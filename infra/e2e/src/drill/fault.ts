import type { RedisMode } from '@taotao/servers';
import type { Stage } from './stage.ts';

export interface Fault {
  name: string;
  mode: RedisMode;
  inShortForm?: boolean;
  /** Brings the fault about under load, throws unless it really happened, and calls `stage.endFault`. */
  run(stage: Stage): Promise<void>;
}
