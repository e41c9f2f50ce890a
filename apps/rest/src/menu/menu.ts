import { LRUCache } from 'lru-cache';
import { JSON_TYPE, type Part } from '../reads/part.ts';
import { type Frame, Payload } from '../reads/payload.ts';

const FRAME: Frame = { before: '{"data":', after: '}', type: JSON_TYPE };

/** jQuery makes up a new callback name for each request, so only a few are kept. */
export const KEPT_CALLBACKS = 4;

/** The category menu, as JSON and as JSONP. */
export class Menu implements Part {
  readonly #json: Payload;
  readonly #scripts = new LRUCache<string, Payload>({ max: KEPT_CALLBACKS });

  constructor(json: Buffer, key: string) {
    this.#json = new Payload(FRAME, json, key);
  }

  payloadAt(): Payload {
    return this.#json;
  }

  calling(callback: string): Payload {
    let script = this.#scripts.get(callback);
    if (!script) {
      const type = 'application/javascript; charset=utf-8';
      const frame = { before: `${callback}(${FRAME.before}`, after: `${FRAME.after});`, type };
      script = new Payload(frame, this.#json.json, this.#json.dependsOn);
      this.#scripts.set(callback, script);
    }
    return script;
  }
}
