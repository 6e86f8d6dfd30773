// The binary formats, each with one column: the header v, the number 4, a typed #REF! and a calculated #DIV/0!.

const [REF, DIV0] = [0x17, 0x07];
const shorts = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const FOUR = Buffer.from(Float64Array.of(4).buffer);

/** The workbook and the sheet of an .xlsb. */
export function binaryParts() {
  const record = (type: number, ...fields: Buffer[]) => {
    const body = Buffer.concat(fields);
    return Buffer.from([...(type < 128 ? [type] : [(type & 127) | 128, type >> 7]), body.length, ...body]);
  };
  const text = (value: string) => Buffer.concat([words(value.length), Buffer.from(value, 'utf16le')]);
  const cells = [
    record(6, words(0, 0), text('v')),
    record(5, words(0, 0), FOUR),
    record(3, words(0, 0), Buffer.of(REF)),
    record(11, words(0, 0), Buffer.of(DIV0), shorts(0), words(0, 0)),
  ];
  return {
    'xl/workbook.bin': Buffer.concat([record(156, words(0, 1), text('A'), text('A')), record(144), record(132)]),
    'xl/worksheets/A.bin': Buffer.concat([
      record(129),
      record(148, words(0, 3, 0, 0)),
      record(145),
      ...cells.flatMap((cell, row) => [record(0, words(row, 0, 0, 0), Buffer.of(0)), cell]),
      record(146),
    ]),
  };
}

/** An .xls: BIFF8 records in a compound file, whose sectors are the allocation table, the directory and the stream. */
export function olderWorkbook() {
  const record = (type: number, ...fields: Buffer[]) =>
    Buffer.concat([shorts(type, Buffer.concat(fields).length), ...fields]);
  const start = (kind: number) => record(0x809, shorts(0x600, kind, 0, 0, 0, 0, 0, 0));
  const records = [
    start(5),
    record(0x85, words(37), Buffer.from([0, 0, 1, 0, 65])),
    record(0xa),
    start(0x10),
    record(0x204, shorts(0, 0, 0, 1), Buffer.from('\0v')),
    record(0x203, shorts(1, 0, 0), FOUR),
    record(0x205, shorts(2, 0, 0), Buffer.of(REF, 1)),
    record(0x6, shorts(3, 0, 0, 2, DIV0, 0, 0xffff, 0, 0, 0, 2), Buffer.of(0x1c, DIV0)),
    record(0xa),
  ];
  const [END, FREE] = [0xfffffffe, 0xffffffff];
  const sector = (fill: number, ...parts: Buffer[]) => Buffer.concat([...parts, Buffer.alloc(512, fill)], 512);
  const entry = (name: string, kind: number, child: number, first: number, size: number) => {
    const title = Buffer.concat([Buffer.from(name, 'utf16le')], 64);
    const links = [shorts(name.length * 2 + 2, kind), words(FREE, FREE, child)];
    return Buffer.concat([title, ...links, Buffer.alloc(36), words(first, size, 0)]);
  };
  const header = [words(0xe011cfd0, 0xe11ab1a1, 0, 0, 0, 0), shorts(0x3e, 3, 0xfffe, 9, 6, 0, 0, 0)];
  return Buffer.concat([
    sector(255, ...header, words(0, 1, 1, 0, 4096, END, 0, END, 0, 0)),
    sector(255, words(0xfffffffd, END, 3, 4, 5, 6, 7, 8, 9, END)),
    sector(0, entry('Root Entry', 5, 1, END, 0), entry('Workbook', 2, FREE, 2, 4096)),
    Buffer.concat(records, 4096),
  ]);
}
