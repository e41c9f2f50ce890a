import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Album {
  /** Gives the URL that the picture will have. */
  add: (svg: string) => string;
  saveTo: (directory: string) => Promise<void>;
}

/** Files are named by their content, as uploads are, because they are served as immutable. */
export function createAlbum(baseUrl: string): Album {
  const files = new Map<string, string>();
  return {
    add(svg) {
      const name = `${createHash('sha256').update(svg).digest('hex').slice(0, 16)}.svg`;
      files.set(name, svg);
      return `${baseUrl.replace(/\/$/, '')}/${name}`;
    },
    async saveTo(directory) {
      await mkdir(directory, { recursive: true });
      for (const [name, svg] of files) await writeFile(join(directory, name), svg);
    },
  };
}
