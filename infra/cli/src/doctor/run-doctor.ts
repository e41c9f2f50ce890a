import type { Environment } from '@taotao/service';
import { checkConnections } from './check-connections.ts';
import { checkDatabase } from './check-database.ts';
import { checkPrimary } from './check-primary.ts';
import { checkRedis } from './check-redis.ts';
import { checkRest } from './check-rest.ts';
import { checkSettings } from './check-settings.ts';
import { type Finding, faultOf } from './finding.ts';

export async function runDoctor(environment: Environment): Promise<void> {
  const checks = [checkSettings, checkDatabase, checkRedis, checkRest, checkPrimary, checkConnections];
  const findings = (await Promise.all(checks.map((check) => collect(check(environment))))).flat();
  // A wrong setting stops the check that needs it with the same words.
  const distinct = [...new Map(findings.map((finding) => [finding.text, finding])).values()];
  for (const { level, text } of distinct) console.log(`${level.padEnd(8)} ${text}`);

  const faults = distinct.filter(({ level }) => level === 'fault').length;
  console.log(faults === 0 ? '\nNo faults.' : `\n${faults} ${faults === 1 ? 'fault' : 'faults'} to fix.`);
  if (faults > 0) process.exitCode = 1;
}

/** An error ends one check, and the others go on. */
async function collect(check: AsyncGenerator<Finding>): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    for await (const finding of check) findings.push(finding);
  } catch (error) {
    findings.push(faultOf(error));
  }
  return findings;
}
