import { databaseQuery, databaseReader, databaseWriter } from '../connectors/databases.js';
import { inputOr, modelStep } from '../lower/calls.js';
import type { Lower } from '../lower/lowering.js';
import { aggregator } from './aggregator.js';
import { agentSolve } from './agent-solve.js';
import { columnCalculator } from './column-calculator.js';
import { columnSelector } from './column-selector.js';
import { csvParser } from './csv-parser.js';
import { dataAssertion } from './data-assertion.js';
import { dataDeduplicator } from './data-deduplicator.js';
import { dataFilter } from './data-filter.js';
import { dataframeJoin } from './dataframe-join.js';
import { dataSorter } from './data-sorter.js';
import { dataTransformer } from './data-transformer.js';
import { dataUnion } from './data-union.js';
import { excelParser } from './excel-parser.js';
import { explode } from './explode.js';
import { inlineTable } from './inline-table.js';
import { jsonParser } from './json-parser.js';
import { nullHandler } from './null-handler.js';
import { parquetParser } from './parquet-parser.js';
import { pivot } from './pivot.js';
import { rangeGenerator } from './range-generator.js';
import { schemaValidator } from './schema-validator.js';
import { statsSummary } from './stats-summary.js';
import { topN } from './top-n.js';
import { toTable } from './to-table.js';
import { typeCaster } from './type-caster.js';
import { unpivot } from './unpivot.js';

/** The lowering of each built-in node. One that is not here, like a repository's own, is a call of its template. */
export const NODES: Readonly<Record<string, Lower>> = {
  AgentSolve: agentSolve,
  Aggregator: aggregator,
  ColumnCalculator: columnCalculator,
  ColumnSelector: columnSelector,
  CSVParser: csvParser,
  DataAssertion: dataAssertion,
  DataDeduplicator: dataDeduplicator,
  DataFilter: dataFilter,
  DataFrameJoin: dataframeJoin,
  DataSorter: dataSorter,
  DataTransformer: dataTransformer,
  DataUnion: dataUnion,
  ExcelParser: excelParser,
  Explode: explode,
  InlineTable: inlineTable,
  JSONParser: jsonParser,
  LLMClassify: modelStep,
  LLMExtract: modelStep,
  LLMSummarize: modelStep,
  NullHandler: nullHandler,
  ParquetParser: parquetParser,
  Pivot: pivot,
  PostgresConnector: databaseWriter,
  PostgresReader: databaseReader,
  QueryEngine: databaseQuery,
  RangeGenerator: rangeGenerator,
  Respond: inputOr('text'),
  SchemaValidator: schemaValidator,
  SQLiteConnector: databaseWriter,
  SQLiteReader: databaseReader,
  StatsSummary: statsSummary,
  TopN: topN,
  ToTable: toTable,
  TypeCaster: typeCaster,
  Unpivot: unpivot,
  WriteFile: inputOr('content'),
};
