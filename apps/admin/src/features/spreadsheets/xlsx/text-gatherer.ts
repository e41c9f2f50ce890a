import { cellTooLong, MAX_CELL_CHARACTERS } from '../read-limits.ts';
import { unescapeCellText } from './xml-text.ts';

/** A value, a formula, and the runs of a text. */
type Holder = 'v' | 'f' | 't';

type CellTexts = Partial<Record<Holder, string>>;

/** Gathers the texts inside a cell or a shared string. Phonetic guides are left out. */
export class TextGatherer {
  /** For the refusal of a text that is too long. */
  row: number | undefined;
  #texts: CellTexts = {};
  #holder: Holder | undefined;
  #isInGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.#isInGuide = true;
    this.#holder = (name === 'v' || name === 'f' || name === 't') && !this.#isInGuide ? name : undefined;
    this.text('');
  }

  text(text: string): void {
    if (!this.#holder) return;
    const gathered = (this.#texts[this.#holder] ?? '') + text;
    if (gathered.length > MAX_CELL_CHARACTERS) throw cellTooLong(this.row);
    this.#texts[this.#holder] = gathered;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isInGuide = false;
    this.#holder = undefined;
  }

  /** An empty element gives an empty text, and an absent one none. */
  take(): CellTexts {
    const { v, f, t } = this.#texts;
    this.#texts = {};
    return { v: v && unescapeCellText(v), f, t: t && unescapeCellText(t) };
  }
}
