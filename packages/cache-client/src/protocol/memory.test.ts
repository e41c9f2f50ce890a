import { expect, it } from 'vitest';
import { Memory } from './memory.ts';

/** Its main share holds 70 entries, and probation 10. */
function openMemory() {
  const memory = new Memory(100_000);
  const keysOf = (name, length) => Array.from({ length }, (_, n) => `${name}:${n}`);
  return {
    read(name, length, now) {
      for (const key of keysOf(name, length)) {
        for (let again = 0; again < 5; again++) {
          if (!memory.get(key, now)) memory.set({ key, bytes: 1000, lowPriority: false, readAt: now });
        }
      }
    },
    held: (name, length) => keysOf(name, length).filter((key) => memory.peek(key)).length,
  };
}

it('keeps what is read each minute through a flood, and gives its room away once it is not', () => {
  const { read, held } = openMemory();
  for (const now of [0, 59_000, 118_000]) {
    read('hot', 60, now);
    read('flood', 500, now + 58_000);
    expect(held('hot', 60)).toBe(60);
  }
  read('next', 70, 240_000);
  expect([held('hot', 60), held('next', 70)]).toEqual([0, 70]);
});

it('holds a newcomer that keeps being read while there is no room to promote it', () => {
  const { read, held } = openMemory();
  read('hot', 70, 0);
  read('new', 1, 0);
  for (let round = 0; round < 20; round++) {
    read(`flood${round}`, 9, 0);
    expect(held('new', 1)).toBe(1);
    read('new', 1, 0);
  }
});

it('takes what is offered to a full probation only when it comes back', () => {
  const memory = new Memory(100_000);
  const keys = Array.from({ length: 60 }, (_, n) => `tail:${n}`);
  const heldAfterRound = () => {
    for (const key of keys) if (!memory.peek(key)) memory.offer({ key, bytes: 1000, lowPriority: false, readAt: 0 });
    return memory.entries;
  };
  expect([heldAfterRound(), heldAfterRound()]).toEqual([9, 60]);
});
