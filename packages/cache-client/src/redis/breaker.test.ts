import { expect, it } from 'vitest';
import { Breaker } from './breaker.ts';

it('counts the commands that one stall fails as one failure', () => {
  const breaker = new Breaker();
  for (let command = 0; command < 100; command++) breaker.failed(0, 100);
  expect(breaker.open).toBe(false);
});

it('opens after failures in a row, probes, and closes on an answer', () => {
  const breaker = new Breaker();
  for (const sentAt of [0, 100, 200]) breaker.failed(sentAt, sentAt + 100);
  expect([301, 550, 551].map((now) => breaker.admits(now))).toEqual([false, true, false]);
  breaker.succeeded();
  expect(breaker.admits(552)).toBe(true);
});
