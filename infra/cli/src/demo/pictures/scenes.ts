import { DEVICES } from './devices.ts';
import { HOMEWARE } from './homeware.ts';
import { type Colour, PALETTES, WHITE } from './palettes.ts';
import { PERSONAL_GOODS } from './personal-goods.ts';
import { disc, group, rect, repeat, svg, words } from './svg.ts';

const DRAWINGS = { ...DEVICES, ...HOMEWARE, ...PERSONAL_GOODS };

export type Shape = keyof typeof DRAWINGS;

export type Subject = [shape: Shape, colour: Colour];

/** Stands a subject on its shadow at (x, y). */
function stand([shape, colour]: Subject, x: number, y: number, scale: number): string {
  const parts = [disc(100, 170, 62, '#0000001a', 5), ...DRAWINGS[shape](PALETTES[colour])];
  return group(`translate(${x} ${y}) scale(${scale}) translate(-100 -170)`, parts);
}

/** Alone, close up, and on a shelf. */
export function itemPictures(subject: Subject): string[] {
  const { wash, light, dark } = PALETTES[subject[1]];
  const shelf = [disc(400, 400, 290, wash), rect(0, 620, 800, 180, 0, dark), rect(0, 620, 800, 16, 0, '#ffffff33')];
  return [
    svg(800, 800, [wash, wash], [disc(400, 400, 310, `${light}4d`), stand(subject, 400, 640, 3.5)]),
    svg(800, 800, [WHITE, wash], [stand(subject, 470, 900, 6.2)]),
    svg(800, 800, [light, light], [...shelf, stand(subject, 400, 622, 2.8)]),
  ];
}

export interface Poster {
  headline: string;
  slogan: string;
  colour: Colour;
  subjects: Subject[];
}

/** Up to three subjects, the first in front. */
export function bannerPicture({ headline, slogan, colour, subjects }: Poster): string {
  const { main, dark, light, wash } = PALETTES[colour];
  const places: [x: number, y: number, scale: number][] = [
    [860, 515, 2.5],
    [650, 490, 1.35],
    [1080, 490, 1.35],
  ];
  const goods = places.map((place, index) => (subjects[index] ? stand(subjects[index], ...place) : ''));
  return svg(
    1200,
    600,
    [dark, main],
    [
      disc(870, 360, 370, '#ffffff1f'),
      disc(870, 360, 290, wash),
      disc(870, 640, 520, light, 190),
      repeat(18, (i) => disc(84 + (i % 6) * 26, 450 + Math.floor(i / 6) * 26, 3.5, '#ffffff4d')),
      ...goods.reverse(),
      words(76, 230, 92, 800, WHITE, headline),
      words(80, 302, 36, 400, WHITE, slogan),
      rect(80, 346, 88, 8, 4, light),
    ],
  );
}

export function advertPicture({ headline, slogan, colour, subjects }: Poster): string {
  const { dark, light, wash } = PALETTES[colour];
  return svg(
    600,
    300,
    [wash, light],
    [
      disc(460, 160, 122, '#ffffff99'),
      ...subjects.map((subject) => stand(subject, 460, 250, 1.4)),
      words(40, 138, 52, 800, dark, headline),
      words(42, 192, 28, 400, dark, slogan),
    ],
  );
}
