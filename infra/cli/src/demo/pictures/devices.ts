import { type Drawing, GLINT, INK, type Palette, STEEL, WHITE } from './palettes.ts';
import { area, disc, group, line, rect, repeat } from './svg.ts';

/** Hills at sunrise, for a screen. */
function wallpaper(x: number, y: number, width: number, height: number, { main, dark, light }: Palette): string {
  return group(`translate(${x} ${y})`, [
    rect(0, 0, width, height, 2, light),
    disc(width * 0.7, height * 0.3, 9, WHITE),
    group(`scale(${width / 100} ${height / 100})`, [
      area('M0 62Q25 35 52 60T100 55V100H0z', main),
      area('M0 85Q35 92 60 75T100 78V100H0z', dark),
    ]),
  ]);
}

export const DEVICES = {
  phone: (p) => [
    rect(44, 32, 66, 130, 12, p.main),
    rect(50, 38, 24, 40, 9, p.dark),
    repeat(2, (i) => disc(62, 49 + i * 18, 7, INK) + disc(60, 47 + i * 18, 2, p.light)),
    rect(88, 40, 68, 130, 11, INK),
    wallpaper(92, 47, 60, 116, p),
    rect(113, 50, 18, 5, 3, INK),
  ],
  watch: (p) => [
    rect(78, 28, 44, 142, 14, p.main),
    repeat(2, (i) => disc(100, 149 + i * 10, 2, p.dark)),
    rect(132, 80, 8, 16, 3, p.dark),
    rect(64, 58, 72, 82, 20, STEEL),
    rect(68, 62, 64, 74, 17, INK),
    line('M100 77a22 22 0 1 1-22 22', p.main, 6),
    line('M100 87a12 12 0 1 1-8 21', p.light, 6),
  ],
  headphones: (p) => [
    line('M50 120V92a50 50 0 0 1 100 0v28', p.dark, 7),
    line('M58 65a50 50 0 0 1 84 0', p.main, 14),
    rect(56, 102, 22, 68, 11, p.dark),
    rect(122, 102, 22, 68, 11, p.dark),
    rect(36, 108, 28, 56, 14, p.main),
    rect(136, 108, 28, 56, 14, p.main),
    line('M44 124v20M144 124v20', GLINT, 4),
  ],
  speaker: (p) => [
    line('M66 80V70q0-14 14-14h40q14 0 14 14v10', p.dark, 7),
    rect(28, 78, 144, 92, 20, p.main),
    disc(78, 124, 34, p.dark),
    disc(78, 124, 25, INK),
    disc(78, 124, 9, p.light),
    disc(142, 106, 12, WHITE),
    line('M142 106l5-6M130 132h24M130 141h24M130 150h24', p.dark, 3),
  ],
  camera: (p) => [
    rect(42, 64, 20, 12, 3, p.dark),
    area('M78 76l10-20h32l10 20z', STEEL),
    rect(28, 72, 144, 98, 14, STEEL),
    rect(28, 96, 144, 60, 0, p.main),
    rect(144, 79, 18, 10, 3, WHITE),
    disc(104, 122, 39, WHITE),
    disc(104, 122, 33, INK),
    disc(104, 122, 20, p.dark),
    disc(97, 115, 6, GLINT),
  ],
  laptop: (p) => [
    rect(32, 68, 136, 96, 7, INK),
    wallpaper(37, 73, 126, 82, p),
    area('M16 160h168q0 10-12 10H28q-12 0-12-10', p.main),
    rect(86, 160, 28, 4, 2, p.dark),
  ],
  monitor: (p) => [
    area('M88 135h24l4 31H84z', p.dark),
    rect(68, 164, 64, 6, 3, p.main),
    rect(22, 44, 156, 100, 6, p.main),
    rect(25, 47, 150, 87, 3, INK),
    wallpaper(28, 50, 144, 81, p),
  ],
  keyboard: (p) => [
    line('M100 96c0-40 44-10 44-46', p.dark, 3),
    rect(18, 96, 164, 74, 9, p.dark),
    rect(18, 94, 164, 71, 9, p.main),
    repeat(30, (i) => rect(25 + (i % 10) * 15.2, 101 + Math.floor(i / 10) * 15, 13, 12, 3, i % 19 ? WHITE : p.dark)),
    rect(25, 146, 28, 12, 3, p.light),
    rect(56, 146, 88, 12, 3, WHITE),
    rect(147, 146, 28, 12, 3, p.light),
  ],
  mouse: (p) => [
    rect(62, 46, 76, 124, 38, p.main),
    area('M62 102V84a38 38 0 0 1 76 0v18q-38 10-76 0', p.light),
    line('M100 47v59', p.main, 2),
    rect(95, 64, 10, 22, 5, p.dark),
    line('M72 120q0 24 12 34', GLINT, 4),
  ],
  kettle: (p) => [
    line('M124 78h26q8 0 9 10l3 42', INK, 9),
    line('M62 146c-32 0-8-56-36-66', p.dark, 6),
    disc(98, 60, 7, INK),
    rect(76, 65, 44, 10, 4, p.dark),
    area('M70 72h56l14 80q1 8-8 8H64q-9 0-8-8z', p.main),
    line('M77 86l-8 56', GLINT, 5),
    rect(48, 160, 100, 10, 5, INK),
  ],
  cooker: (p) => [
    line('M88 58q-8-9 0-17t0-16M110 58q-8-9 0-17', p.light, 4),
    rect(84, 66, 32, 10, 4, p.dark),
    rect(38, 72, 124, 98, 30, p.main),
    area('M38 102a30 30 0 0 1 30-30h64a30 30 0 0 1 30 30z', WHITE),
    rect(72, 116, 56, 30, 10, INK),
    line('M84 126h32', p.light, 4),
    repeat(3, (i) => disc(87 + i * 13, 137, 2.5, WHITE)),
  ],
  fan: (p) => [
    rect(94, 120, 12, 44, 0, p.dark),
    rect(66, 158, 68, 12, 6, p.main),
    disc(100, 82, 54, p.main),
    disc(100, 82, 48, WHITE),
    repeat(5, (i) => group(`rotate(${i * 72} 100 82)`, [area('M100 82C72 52 92 34 112 42q14 12-12 40', p.light)])),
    disc(100, 82, 12, p.dark),
  ],
} satisfies Record<string, Drawing>;
