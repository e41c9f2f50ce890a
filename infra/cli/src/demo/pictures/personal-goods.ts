import { type Drawing, GLINT, GOLD, INK, STEEL, WHITE, WOOD } from './palettes.ts';
import { area, disc, line, rect, repeat } from './svg.ts';

export const PERSONAL_GOODS = {
  shirt: (p) => [
    area('M80 46L54 54 24 90l24 18 14-14v76h76V94l14 14 24-18-30-36-26-8z', p.main),
    area('M80 46q20 28 40 0z', p.dark),
    repeat(4, (i) => rect(62, 102 + i * 16, 76, 6, 0, p.light)),
  ],
  sneaker: (p) => [
    area('M26 152q-4-36 4-60 24 18 46-8l10 2q24 30 66 38 24 6 24 28z', p.main),
    area('M26 152q-4-36 4-60l10 6q12 26 8 54zM140 152q0-18 12-28 24 6 24 28z', p.dark),
    line('M92 97l-9 10M104 106l-9 10M117 113l-8 10', WHITE, 4),
    rect(22, 148, 158, 20, 9, WHITE),
    line('M28 168h146', p.dark, 4),
  ],
  backpack: (p) => [
    line('M86 50c0-24 28-24 28 0', p.dark, 5),
    rect(44, 114, 112, 48, 10, p.dark),
    area('M54 90q0-44 46-44t46 44v66q0 14-14 14H68q-14 0-14-14z', p.main),
    line('M66 92q0-34 34-34t34 34', p.dark, 2),
    rect(92, 80, 16, 16, 4, WOOD),
    rect(68, 114, 64, 44, 9, p.light),
    line('M76 126h48v9', p.dark, 3),
  ],
  suitcase: (p) => [
    line('M86 62V30M114 62V30', STEEL, 4),
    line('M84 28h32', INK, 7),
    repeat(2, (i) => disc(74 + i * 52, 164, 6, INK)),
    rect(58, 56, 84, 104, 14, p.main),
    repeat(5, (i) => line(`M${74 + i * 13} 72v72`, p.light, 3)),
  ],
  cream: (p) => [
    rect(108, 48, 44, 112, 10, p.light),
    rect(120, 32, 20, 18, 3, GOLD),
    rect(46, 118, 84, 52, 14, p.main),
    rect(48, 100, 80, 22, 5, WHITE),
    rect(48, 119, 80, 4, 0, GOLD),
    line('M74 141h28M80 151h16', WHITE, 3),
  ],
  lipstick: (p) => [
    area('M68 92V62q0-6 5-10l16-12q7-3 7 5v47z', p.main),
    line('M75 66v18', GLINT, 3),
    rect(64, 88, 36, 32, 2, GOLD),
    rect(60, 116, 44, 54, 4, p.dark),
    rect(114, 100, 40, 70, 5, p.dark),
    rect(114, 158, 40, 4, 0, GOLD),
    line('M69 126v34M123 110v38', GLINT, 3),
  ],
  perfume: (p) => [
    disc(100, 52, 17, p.dark),
    rect(88, 66, 24, 14, 2, GOLD),
    rect(54, 78, 92, 92, 18, p.light),
    rect(62, 98, 76, 63, 12, p.main),
    rect(80, 112, 40, 30, 3, WHITE),
    line('M90 123h20M94 132h12', p.dark, 2),
  ],
  tent: (p) => [
    line('M100 62V38M46 124l-32 45M154 124l32 45', p.dark, 1.5),
    area('M100 38l20 7-20 7z', GOLD),
    area('M100 60Q70 110 24 170h152Q130 110 100 60', p.main),
    area('M100 88Q92 130 56 170h88Q108 130 100 88', p.light),
    area('M100 96q-4 44-24 74h48q-20-30-24-74', p.dark),
  ],
  kettlebell: (p) => [
    line('M72 100C52 60 70 50 100 50s48 10 28 50', p.dark, 13),
    area('M74 170a50 50 0 1 1 52 0z', p.main),
    disc(100, 128, 20, p.light),
    line('M92 128h16M91 121v14M109 121v14', p.dark, 4),
    line('M63 118q3-14 15-23', GLINT, 5),
  ],
} satisfies Record<string, Drawing>;
