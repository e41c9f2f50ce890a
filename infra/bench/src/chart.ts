import { CONTENDER_NAMES } from './peers/start-contender.ts';
import { type Row, whole } from './report.ts';

const LINE = 24;
const BARS_LEFT = 200;
const BARS_WIDTH = 440;

/** An SVG with one group of bars for each row that has rates. */
export function chartOf(rows: Row[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { work, rates } of rows) {
    if (!rates) continue;
    y += 1.5 * LINE;
    shapes.push(`<text x="16" y="${y}" font-weight="bold">${work}, per second</text>`);
    const most = Math.max(...rates.map(([, rate]) => rate));
    for (const [name, rate] of rates.toSorted((a, b) => b[1] - a[1])) {
      y += LINE;
      const width = Math.round((BARS_WIDTH * rate) / most);
      shapes.push(
        `<text x="${BARS_LEFT - 8}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${BARS_LEFT}" y="${y - 14}" width="${width}" height="18" fill="${name === CONTENDER_NAMES.taotao ? '#d4380d' : '#b8bec8'}"/>`,
        `<text x="${BARS_LEFT + width + 6}" y="${y}">${whole(rate)}</text>`,
      );
    }
  }
  const size = `width="720" height="${y + LINE}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13">`,
    `<title>Requests a second on one core</title><rect ${size} fill="#fff"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
