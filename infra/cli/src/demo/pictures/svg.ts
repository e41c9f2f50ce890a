export function rect(x: number, y: number, width: number, height: number, radius: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, radiusY = radius): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${radiusY}" fill="${fill}"/>`;
}

export function area(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
}

/** It stays text in the file, so the shopper's browser draws it and the server needs no font. */
export function words(x: number, y: number, size: number, weight: number, fill: string, text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${fill}">${escaped}</text>`;
}

export function group(transform: string, parts: string[]): string {
  return `<g transform="${transform}">${parts.join('')}</g>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A whole file, on a diagonal gradient between two colours. */
export function svg(width: number, height: number, [from, to]: [string, string], parts: string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ' stroke-linecap="round" stroke-linejoin="round"',
    ' font-family="PingFang SC, Microsoft YaHei, Noto Sans CJK SC, sans-serif">',
    `<linearGradient id="sky" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`,
    '</linearGradient>',
    rect(0, 0, width, height, 0, 'url(#sky)'),
    ...parts,
    '</svg>',
  ].join('');
}
