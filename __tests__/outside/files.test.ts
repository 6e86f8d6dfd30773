import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { execaSync } from 'execa';
import { chain } from '../support/plans.js';
import { printed } from '../support/running.js';
import { DATA, filesIn, readJson } from './data.js';

const NUMBER = /^-?(0|[1-9]\d*)?(\.\d+)?(e[-+]\d+)?$/i;
const BLANK = /^(|NA|#?N\/A)$/;

/** Text must match exactly. Only in a column of numbers may 1.50 be 1.5, and NA a blank. */
function comparable([header, ...rows]: string[][]) {
  const isNumeric = header.map((_, index) => rows.every((row) => NUMBER.test(row[index]) || BLANK.test(row[index])));
  const value = (cell: string, index: number) => (!isNumeric[index] ? cell : BLANK.test(cell) ? null : Number(cell));
  return [header, ...rows.map((row) => row.map(value))];
}

const read = (node: string, bytes: Buffer, parameters: object = {}) =>
  printed(chain({ [node]: { file_path: 'input', ...parameters } }), { input: bytes });

// This copy of newlines_crlf.csv has lost its carriage returns; data/csv.test.ts has a case of its own.
const spectrum = filesIn('files/csv-spectrum', /(?<!newlines_crlf)\.csv$/);
test.each(Object.keys(spectrum))('csv-spectrum: %s', async (name) =>
  expect(parse(await read('CSVParser', spectrum[name]), { columns: true })).toEqual(
    readJson(`files/csv-spectrum/${name.replace('.csv', '.json')}`),
  ),
);

const articles = filesIn('files/fivethirtyeight');
test.each(Object.keys(articles))('fivethirtyeight: %s', async (name) => {
  const encoding = ['avengers.csv', 'biopics.csv'].includes(name) ? 'latin1' : 'utf-8';
  if (encoding === 'latin1') expect(await read('CSVParser', articles[name])).toContain('Set `encoding`');
  const table = parse(await read('CSVParser', articles[name], { encoding }));
  expect(comparable(table)).toEqual(comparable(parse(articles[name].toString(encoding))));
});

/** Every sheet's cells as text, straight from the XML, with only Python's standard library. */
const SHEETS = `
import datetime, json, sys, zipfile
from xml.etree import ElementTree

archive = zipfile.ZipFile(sys.argv[1])
part = lambda name: ElementTree.fromstring(archive.read(f"xl/{name}.xml"))
strings = ["".join(t.text or "" for t in one.iterfind(".//{*}t")) for one in part("sharedStrings")]
styles, book = part("styles"), part("workbook")
codes = {one.get("numFmtId"): one.get("formatCode") for one in styles.iterfind(".//{*}numFmt")}
formats = [one.get("numFmtId") for one in styles.find("{*}cellXfs")]
is_1904 = book.find("{*}workbookPr").get("date1904") == "1"
epoch = datetime.datetime(1904, 1, 1) if is_1904 else datetime.datetime(1899, 12, 30)

def text(cell):
    value, kind, form = cell.findtext("{*}v"), cell.get("t"), formats[int(cell.get("s", 0))]
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return "true" if value == "1" else "false"
    if kind in ("str", "e"):
        return value
    if 14 <= int(form) <= 22 or "yy" in codes.get(form, ""):
        return str(epoch + datetime.timedelta(seconds=round(float(value) * 86400))).removesuffix(" 00:00:00")
    return str(float(value)).removesuffix(".0")

print(json.dumps({
    sheet.get("name"): {c.get("r"): text(c) for c in part(f"worksheets/sheet{n}").iterfind(".//{*}c") if c.findtext("{*}v")}
    for n, sheet in enumerate(book.find("{*}sheets"), 1)
}))
`;

function grid(cells: Record<string, string>) {
  const rows = [...new Set(Object.keys(cells).map((reference) => reference.slice(1)))];
  const letters = [...new Set(Object.keys(cells).map((reference) => reference[0]))].sort();
  return rows.map((row) => letters.map((letter) => cells[letter + row] ?? ''));
}

const workbooks = filesIn('files/readxl');
test.each(Object.keys(workbooks))('readxl: %s', async (name) => {
  const { stdout } = execaSync('python3', ['-c', SHEETS, join(DATA, 'files/readxl', name)]);
  for (const [sheet, cells] of Object.entries<Record<string, string>>(JSON.parse(stdout))) {
    // Its tables have prose above and below them.
    const hasNotes = name === 'deaths.xlsx';
    if (hasNotes) expect(await read('ExcelParser', workbooks[name], { sheet })).toContain('Set `skip_rows`');
    const table = parse(await read('ExcelParser', workbooks[name], { sheet, ...(hasNotes && { range: 'A5:F15' }) }));
    expect(comparable(table)).toEqual(comparable(hasNotes ? grid(cells).slice(4, 15) : grid(cells)));
  }
});
