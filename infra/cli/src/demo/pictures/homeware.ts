import { type Drawing, GLINT, GOLD, INK, STEEL, WHITE, WOOD } from './palettes.ts';
import { area, disc, group, line, rect, repeat } from './svg.ts';

const LEAF = 'M0 0C-20-24-14-52 0-70C14-52 20-24 0 0';

export const HOMEWARE = {
  armchair: (p) => [
    line('M60 146l-6 22M140 146l6 22', WOOD, 6),
    rect(52, 48, 96, 86, 22, p.main),
    repeat(3, (i) => disc(78 + i * 22, 78, 2.5, p.dark)),
    rect(46, 124, 108, 26, 10, p.dark),
    rect(54, 112, 92, 24, 10, p.light),
    rect(34, 96, 24, 54, 12, p.dark),
    rect(142, 96, 24, 54, 12, p.dark),
  ],
  lamp: (p) => [
    line('M100 100v62', WOOD, 8),
    line('M122 100v22', p.dark, 1.5),
    disc(122, 124, 3, GOLD),
    disc(100, 101, 14, '#ffe9a8'),
    area('M44 100a56 58 0 0 1 112 0z', p.main),
    line('M60 84q6-22 26-29', GLINT, 5),
    rect(42, 97, 116, 6, 3, p.dark),
    area('M68 170q2-14 32-14t32 14z', p.main),
  ],
  clock: (p) => [
    disc(100, 104, 66, p.main),
    disc(100, 104, 57, WHITE),
    repeat(12, (i) => group(`rotate(${i * 30} 100 104)`, [line('M100 54v6', i % 3 ? p.light : p.dark, 3)])),
    line('M78 90l22 14 32-24', INK, 4),
    line('M100 104l-10 38', p.main, 2),
    disc(100, 104, 5, p.dark),
  ],
  plant: (p) => [
    repeat(5, (i) =>
      group(`translate(100 122) rotate(${(i - 2) * 27}) scale(${1.35 - Math.abs(i - 2) * 0.16})`, [
        area(LEAF, i % 2 ? '#74b87c' : '#3f8a5c'),
        line('M0 0v-52', GLINT, 1),
      ]),
    ),
    area('M70 120h60l-6 43q-1 7-8 7H84q-7 0-8-7z', p.main),
    rect(66, 114, 68, 13, 4, p.dark),
  ],
  vase: (p) => [
    line('M100 96V46M98 96Q94 70 72 56M102 96q4-20 26-32', '#3f8a5c', 2.5),
    ...['100 40', '70 54', '130 62'].map((centre) =>
      group(`translate(${centre})`, [
        repeat(5, (i) => group(`rotate(${i * 72})`, [disc(0, -8, 6, p.light)])),
        disc(0, 0, 4.5, GOLD),
      ]),
    ),
    area('M88 88h24c-4 22 24 26 24 52q0 20-16 30H80q-16-10-16-30c0-26 28-30 24-52', p.main),
    line('M66 136q34 10 68 0M68 148q32 10 64 0', GLINT, 3),
  ],
  pot: (p) => [
    line('M44 118H24M156 118h20', p.dark, 10),
    rect(88, 68, 24, 8, 4, GOLD),
    rect(96, 74, 8, 10, 0, GOLD),
    area('M40 104q8-22 60-22t60 22z', p.main),
    area('M40 106h120v38q0 26-26 26H66q-26 0-26-26z', p.main),
    rect(35, 101, 130, 8, 4, p.dark),
    line('M53 122v20q0 12 10 15', GLINT, 5),
  ],
  mug: (p) => [
    line('M80 66q-9-10 0-19t0-17M106 66q-9-10 0-19', p.light, 4),
    line('M134 100c40-6 40 52 0 46', p.dark, 10),
    area('M50 84h86v62q0 24-24 24H74q-24 0-24-24z', p.main),
    area('M50 138q22-12 43 0t43 0v8q0 24-24 24H74q-24 0-24-24z', p.light),
    disc(93, 84, 43, WHITE, 9),
    disc(93, 85, 37, '#7a4c2e', 6),
  ],
  flask: (p) => [
    line('M112 42c30-14 38 20 14 26', p.dark, 4),
    rect(82, 30, 36, 24, 6, p.dark),
    rect(84, 52, 32, 8, 0, STEEL),
    area('M84 58h32q12 6 12 22v80q0 10-10 10H82q-10 0-10-10V80q0-16 12-22', p.main),
    rect(72, 122, 56, 20, 0, p.light),
    line('M82 82v28', GLINT, 5),
  ],
  tea: (p) => [
    rect(60, 66, 80, 104, 8, p.main),
    rect(57, 50, 86, 24, 6, p.dark),
    rect(60, 74, 80, 3, 0, GOLD),
    disc(100, 122, 28, WHITE),
    group('translate(88 138) rotate(36) scale(.58)', [area(LEAF, p.dark), line('M0 4v-54', p.light, 3)]),
  ],
  coffee: (p) => [
    area('M62 54h76l8 108q0 8-8 8H62q-8 0-8-8z', p.main),
    rect(60, 42, 80, 14, 3, p.dark),
    rect(72, 84, 56, 66, 5, WHITE),
    group('rotate(30 100 110)', [disc(100, 110, 12, '#7a4c2e', 17), line('M100 94q-7 8 0 16t0 16', WHITE, 2)]),
    line('M86 139h28', p.main, 3),
  ],
} satisfies Record<string, Drawing>;
