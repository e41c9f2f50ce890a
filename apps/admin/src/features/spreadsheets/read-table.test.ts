import { buffer } from 'node:stream/consumers';
import { columnLabel, ITEM_COLUMNS, MAX_IMPORT_ROWS, yuanOf } from '@taotao/admin-api';
import { describe, expect, test, vi } from 'vitest';
import { readCell } from './cell-values.ts';
import { writeCsv } from './csv/write-csv.ts';
import { itemImporter } from './items/import-items.ts';
import { MAX_CELL_CHARACTERS, MAX_ROW_CELLS } from './read-limits.ts';
import { readTable } from './read-table.ts';
import { faultOf, rowsOf, tableOf, valuesOf } from './testing/read-file.ts';
import { writeXlsx } from './xlsx/write-xlsx.ts';

describe('cells', () => {
  test.each([
    ['19.9', 1990],
    ['0.07', 7],
    ['1.15', 115],
    ['8.2', 820],
    ['¥1,299.00', 129_900],
    ['￥ １，２９９．５０', 129_950],
    ['1299元', 129_900],
    ['RMB 1\u00a0299', 129_900],
    ['19.9000', 1990],
    ['8.199999999999999', 820],
    ['90071992547409.91', Number.MAX_SAFE_INTEGER],
  ])('reads the price %s as %i fen, and writes it back', (text, fen) => {
    expect(readCell('price', text)).toBe(fen);
    expect(readCell('price', yuanOf(fen))).toBe(fen);
  });

  test.each([
    ...['19,90', '1.299,00', '1.299', '1.000', '0,500', '$5', '1e3', '1.5万', '10²', '90071992547409.92'].map(
      (text) => ['price', text, 'not-a-price'],
    ),
    ...['1.5', '1.000', '0x59', '9007199254740993', '①'].map((text) => ['num', text, 'not-a-whole-number']),
    ['id', '1.50402E+14', 'scientific-notation'],
    ['id', '1,50402E+14', 'scientific-notation'],
    ['barcode', '6.90123E+12', 'scientific-notation'],
    ['price', '1.30E+03', 'scientific-notation'],
    ['status', 'maybe', 'not-a-status'],
    ['title', '#N/A', 'formula-error'],
    ['barcode', '########', 'formula-error'],
  ])('refuses the %s %s as %s', (column, text, problem) => {
    expect(readCell(column, text)).toEqual({ problem });
  });

  test.each([
    ['id', "'150402123456789", 150_402_123_456_789],
    ['id', '="150402123456789"', 150_402_123_456_789],
    ['num', '1,200.00', 1200],
    ['barcode', '００６９', '0069'],
    ['status', 'OFF SALE', 2],
    ['status', '上架', 1],
    ['title', ' Ａ款１号 ', 'Ａ款１号'],
    ['title', 'a\u00a0b\0', 'a b'],
  ])('reads the %s %j', (column, text, value) => {
    expect(readCell(column, text)).toBe(value);
  });
});

describe('CSV', () => {
  const expected = [
    { id: 7, title: '茶, "大"', price: 129_900 },
    { id: 8, price: 50 },
  ];

  test.each([
    ['clean', 'id,title,price\n7,"茶, ""大""",1299\n8,,0.5'],
    ['with a BOM and CRLF', '\ufeff"id",title,price\r\n7,"茶, ""大""",1299\r\n8,,0.5\r\n'],
    ['with semicolons', 'sep=;\nid;title;price\n7;茶, "大";1,299.00\r8;;0.5'],
    ['with tabs', 'id\ttitle\tprice\n7\t茶, "大"\t1299\n8\t\t0.5'],
    [
      'under a title',
      '双11 "特价" 表, 第2版\n价格,,\n\n商品ID,商品标题,价格(元)\n7,"茶, ""大""",1299\n,,\n\n8,,0.5\n,,',
    ],
    ['with spaces', ' Item ID , TITLE , Price \n ７ , "茶, ""大""" ,"¥1,299.00"\n8,\u3000, 0.5 '],
    ['beside other columns', ',notes,price,title,id,\n,a,1299,"茶, ""大""",7,\n,b,0.5,,8'],
  ])('reads a file %s', async (_name, content) => {
    expect(await valuesOf(content)).toEqual(expected);
  });

  test.each(['zh', 'en'])('knows every label in %s', async (lang) => {
    const header = ITEM_COLUMNS.map((column) => columnLabel(column, lang));
    const [{ cells }] = await rowsOf(`${header}\n${ITEM_COLUMNS}`);
    expect(cells).toEqual(Object.fromEntries(ITEM_COLUMNS.map((column) => [column, column])));
  });

  test('numbers rows as a spreadsheet does', async () => {
    const rows = await rowsOf('title\n\nid,title\n1,"a\nb"\n\n,\n2,c');
    expect(rows.map(({ number }) => number)).toEqual([4, 7]);
  });

  test('reads GB18030 when it is chosen, and names the other encoding when the choice is wrong', async () => {
    const titled = (hex) => Buffer.concat([Buffer.from('id,title\n1,'), Buffer.from(hex, 'hex')]);
    expect(await valuesOf(titled('9534b235b2e8'), 'gb18030')).toEqual([{ id: 1, title: '𠮷茶' }]);
    expect(await valuesOf(titled('c3a9cca8'), 'gb18030')).toEqual([{ id: 1, title: '茅台' }]);
    expect((await faultOf(titled('b2e8'))).message).toContain('choose GB18030');
    // These bytes are valid GB18030 too.
    expect((await faultOf('id,title\n1,手机', 'gb18030')).message).toContain('choose UTF-8');
  });

  test('reads a character that straddles two chunks', async () => {
    const title = '𠮷'.repeat(20_000);
    expect(await valuesOf(`id,title\n1,${title}`)).toEqual([{ id: 1, title }]);
  });

  test.each([
    [{ code: 'no-header' }, ''],
    [{ code: 'no-header' }, '7,茶,1299'],
    [{ code: 'duplicate-column', row: 1, column: 'price' }, 'id,price,价格'],
    [{ code: 'unclosed-quote', row: 4 }, 'id,title\n1,a\n\n2,"b\n3,c'],
    [{ code: 'unclosed-quote', row: 2 }, 'id,title\n1,"a\n2,b\n3,"c"\n4,d'],
    [{ code: 'utf-16' }, Buffer.from('\ufeffid,title', 'utf16le')],
    [{ code: 'utf-16' }, Buffer.from('id,title', 'utf16le')],
    [{ code: 'other-format', value: 'HTML' }, '\ufeff\n<html xmlns:x="urn:x"><table><tr><td>id,title'],
    [{ code: 'other-format', value: 'HTML' }, '<?xml version="1.0"?><table>'],
    [{ code: 'other-format', value: 'XML' }, '<?xml version="1.0"?>\n<?mso-application?><Workbook>'],
    [{ code: 'other-format', value: 'MHTML' }, 'MIME-Version: 1.0'],
    [{ code: 'other-format', value: 'SYLK' }, 'ID;PCALCOOO32\r\nC;X1;Y1;K"id"'],
    [{ code: 'old-or-locked-workbook' }, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ])('refuses with %o', async (fault, content) => {
    expect(await faultOf(content)).toMatchObject(fault);
  });

  test.each([
    ['cell-too-long', 'x'.repeat(MAX_CELL_CHARACTERS + 1)],
    ['row-too-long', `${'x'.repeat(MAX_CELL_CHARACTERS)},`.repeat(5)],
    ['row-too-long', ','.repeat(13_000_000)],
    ['too-many-columns', ','.repeat(MAX_ROW_CELLS)],
  ])('refuses a row with %s', async (code, line) => {
    expect(await faultOf(`id,title\n1,a\n${line}\n2,b`)).toMatchObject({ code, row: 3 });
  });
});

describe('the limit of rows', () => {
  test('counts rows, not lines', async () => {
    const lines = `1,"${'a\n'.repeat(MAX_IMPORT_ROWS + 100)}"${'\n'.repeat(MAX_IMPORT_ROWS)}`;
    expect((await tableOf(`id,title\n${lines}`)).rowCount).toBe(1);
  });

  test.each([
    ['CSV', (count) => Buffer.from(`id,num${'\n1'.repeat(count)}`)],
    ['XLSX', (count) => buffer(writeXlsx([{ label: 'id' }, { label: 'num' }], [Array(count).fill([1])]))],
  ])('refuses a longer %s file before reading its rows', async (_format, write) => {
    const file = await write(MAX_IMPORT_ROWS + 1000);
    const onRows = vi.fn();
    await expect(readTable(file, 'utf-8', itemImporter.header, onRows)).rejects.toThrow('more than 100000 rows');
    expect(onRows).not.toHaveBeenCalled();
  });
});

test.each([
  ['CSV', (pages) => writeCsv(['id'], pages)],
  ['XLSX', (pages) => writeXlsx([{ label: 'id', width: 9, isText: true }], pages)],
])('an export as %s fails with its source, and reads no further than its reader', async (_format, write) => {
  async function* failing() {
    yield [[1]];
    throw new Error('the database went away');
  }
  await expect(buffer(write(failing()))).rejects.toThrow('the database went away');

  let hasStopped = false;
  async function* endless() {
    try {
      for (;;) yield Array.from({ length: 100 }, () => [Math.random()]);
    } finally {
      hasStopped = true;
    }
  }
  let bytes = 0;
  for await (const chunk of write(endless())) {
    bytes += chunk.length;
    if (bytes > 50_000) break;
  }
  await expect.poll(() => hasStopped).toBe(true);
});
