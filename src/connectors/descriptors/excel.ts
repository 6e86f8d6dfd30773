import type { FileFormat } from '../connector.js';

export const EXCEL: FileFormat = {
  kind: 'file',
  name: 'excel',
  reader: 'ExcelParser',
  writer: 'ExcelExporter',
  endings: ['.xlsx'],
  alsoReads: ['.xls', '.ods'],
  part: 'sheet',
  readsUntidy: 'tidy_excel',
  screens: 'screened_excel',
  abilities: [],
  libraries: { reads: 'python_calamine', writes: 'xlsxwriter' },
};
