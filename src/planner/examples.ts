import { assistant, user } from './dialogue.js';
import type { Message } from './model.js';

interface Example {
  readonly inputs: string;
  readonly task: string;
  readonly steps: readonly object[];
  readonly variables?: readonly object[];
  readonly assumptions?: readonly string[];
}

const EXAMPLES: readonly Example[] = [
  {
    inputs: 'trips.json: driver int, km float, hours float\ndrivers.csv: driver int, city str',
    task: "Check the schema of trips.json, add each driver's city from drivers.csv, keep only city, km and hours, compute the speed as km over hours, and write speeds.json.",
    steps: [
      { node: 'JSONParser', file_path: 'trips.json' },
      { node: 'SchemaValidator' },
      { node: 'CSVParser', file_path: 'drivers.csv' },
      { node: 'DataFrameJoin', how: 'left', options: [{ name: 'on', value: 'driver' }] },
      { node: 'ColumnSelector', columns: ['city', 'km', 'hours'] },
      { node: 'ColumnCalculator', columns: [{ name: 'speed', value: 'km / hours' }] },
      { node: 'JSONExporter', output_path: 'speeds.json' },
    ],
    assumptions: ['A trip whose driver is not in drivers.csv is kept, with a blank city.'],
  },
  {
    inputs: 'parts.csv: maker str, colour str (blue|red), kg float',
    task: 'Read parts.csv, drop rows with blanks, keep the red ones heavier than a limit that is given at run time (usually 2 kg), count them by maker, sort by the count with the largest first, and export makers.csv.',
    steps: [
      { node: 'CSVParser', file_path: 'parts.csv' },
      { node: 'NullHandler', strategy: 'drop' },
      { node: 'DataFilter', condition: "colour == 'red' and kg > $least_kg" },
      { node: 'Aggregator', group_by: 'maker', agg_func: 'count' },
      { node: 'DataSorter', by: 'count', ascending: false },
      { node: 'CSVExporter', output_path: 'makers.csv' },
    ],
    variables: [{ name: 'least_kg', type: 'float', default: 2, secret: false }],
  },
  {
    inputs: 'loans.csv: book str, reader str, due str, renewals int',
    task: 'Read loans.csv, remove repeated rows, select book, reader and due, cast due to a date, log the table, store it in table loans of the SQLite database library.db, query all rows, and export the result to due.csv.',
    steps: [
      { node: 'CSVParser', file_path: 'loans.csv' },
      { node: 'DataDeduplicator' },
      { node: 'ColumnSelector', columns: ['book', 'reader', 'due'] },
      { node: 'TypeCaster', mapping: [{ name: 'due', value: 'date' }] },
      { node: 'Logger' },
      { node: 'SQLiteConnector', db_path: 'library.db', table_name: 'loans' },
      { node: 'QueryEngine', query: 'SELECT * FROM loans' },
      { node: 'CSVExporter', output_path: 'due.csv' },
    ],
  },
];

const withOptions = (step: object): object => ('options' in step ? step : { ...step, options: [] });

/** As earlier turns, which a small model follows better than the same text in its instructions. */
export const EXAMPLE_TURNS: readonly Message[] = EXAMPLES.flatMap(
  ({ inputs, task, steps, variables = [], assumptions = [] }) => [
    user(`Inputs:\n${inputs}`, `Task: ${task}`),
    assistant(JSON.stringify({ variables, assumptions, steps: steps.map(withOptions) })),
  ],
);
