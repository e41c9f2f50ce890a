import { CacheStats } from '@taotao/common';
import type { Environment } from '@taotao/service';
import { callRest } from '../call-rest.ts';
import { checkClock } from './check-clock.ts';
import { checkMenu } from './check-menu.ts';
import { type Finding, fault, ok, warning } from './finding.ts';

export async function* checkRest(environment: Environment): AsyncGenerator<Finding> {
  const askedAt = Date.now();
  const stats = await callRest(environment, '/cache/stats', CacheStats);
  const { now, redis, audit, workers } = stats;
  yield ok('rest answers, and accepts the sync token');
  yield checkClock('rest', now, askedAt);
  yield redis.trusted
    ? ok('rest trusts the change log')
    : fault("rest cannot use Redis, so saves are not live and reads go to MySQL. Run doctor with rest's own settings");
  if (workers && workers.answering < workers.configured) {
    yield warning(`Only ${workers.answering} of rest's ${workers.configured} workers answer. Its log says why`);
  }
  if (audit.differed > 0) {
    yield warning(
      `${audit.differed} cached entries differed from MySQL. Run \`taotao sync\` after a change that the binlog lacks`,
    );
  }
  yield* checkMenu(environment, stats);
}
