import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { guardFormula } from '../formula-guard.ts';
import { isTooLongForExcel, type OutputCell, type OutputPages } from '../sheet.ts';
import { escapeCellText } from './xml-text.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XLSX_TYPE = `${TYPES}.sheet`;

/** Positions in `cellXfs` below. */
const STYLE = { number: 0, text: 1, yuan: 2, header: 3 } as const;

function relationships(targets: Record<string, string>): string {
  const entries = Object.entries(targets).map(
    ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="items" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="4">
      <xf numFmtId="0" fontId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="2" fontId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

interface SheetColumn {
  label: string;
  width: number;
  /** The whole column is formatted as text, so that a barcode typed into an empty cell keeps its zeros. */
  isText: boolean;
}

function cellXml(cell: OutputCell, address: string, textStyle: number): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'object') return `<c r="${address}" s="${STYLE.yuan}"><v>${cell.yuan}</v></c>`;
  if (typeof cell === 'number' && !isTooLongForExcel(cell)) return `<c r="${address}"><v>${cell}</v></c>`;
  // A text cell never runs, so it is guarded only where the import would take its own apostrophe for a guard.
  const text = typeof cell === 'string' && /^\s*'/.test(cell) ? guardFormula(cell) : String(cell);
  return `<c r="${address}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escapeCellText(text)}</t></is></c>`;
}

function rowXml(cells: OutputCell[], number: number, textStyle: number): string {
  const xml = cells.map((cell, index) => cellXml(cell, `${String.fromCharCode(65 + index)}${number}`, textStyle));
  return `<row r="${number}">${xml.join('')}</row>`;
}

async function* sheetXml(columns: SheetColumn[], pages: OutputPages): AsyncGenerator<string> {
  const widths = columns.map(({ width, isText }, index) => {
    const style = isText ? STYLE.text : STYLE.number;
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1" style="${style}"/>`;
  });
  const labels = columns.map(({ label }) => label);
  yield `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
  </sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${rowXml(labels, 1, STYLE.header)}`;
  let number = 1;
  for await (const rows of pages) yield rows.map((row) => rowXml(row, ++number, STYLE.text)).join('');
  yield '</sheetData></worksheet>';
}

/** Streams a workbook of one sheet with up to 26 columns. Its text is inline, so no row is kept in memory. */
export function writeXlsx(columns: SheetColumn[], pages: OutputPages): Readable {
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(DECLARATION + xml), name);
  const sheet = Readable.from(sheetXml(columns, pages), { objectMode: false });
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml');
  zip.end();

  // yazl passes on neither a failure of its input nor the closing of its output.
  const output = zip.outputStream.pipe(new PassThrough());
  sheet.on('error', (error) => output.destroy(error));
  output.on('close', () => sheet.destroy());
  return output;
}
