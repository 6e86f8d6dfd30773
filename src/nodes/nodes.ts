import { CONNECTORS } from '../connectors/connectors.js';
import { databaseQuery, databaseReader, databaseWriter, QUERY_NODE } from '../connectors/databases.js';
import { fileReader, fileWriter } from '../connectors/files.js';
import { folderWriter } from '../connectors/table-folders.js';
import { inputOr, openScan } from '../lower/calls.js';
import type { Lower } from '../lower/lowering.js';
import { ofSelection } from '../lower/selection.js';
import { aggregator } from './aggregator.js';
import { agentSolve } from './agent-solve.js';
import { apiReader } from './api-reader.js';
import { columnCalculator } from './column-calculator.js';
import { columnSelector } from './column-selector.js';
import { dataAssertion } from './data-assertion.js';
import { dataDeduplicator } from './data-deduplicator.js';
import { dataFilter } from './data-filter.js';
import { dataframeJoin } from './dataframe-join.js';
import { dataSorter } from './data-sorter.js';
import { dataTransformer } from './data-transformer.js';
import { dataUnion } from './data-union.js';
import { explode } from './explode.js';
import { inlineTable } from './inline-table.js';
import { modelStep } from './model-step.js';
import { nullHandler } from './null-handler.js';
import { pivot } from './pivot.js';
import { rangeGenerator } from './range-generator.js';
import { schemaValidator } from './schema-validator.js';
import { statsSummary } from './stats-summary.js';
import { topN } from './top-n.js';
import { typeCaster } from './type-caster.js';
import { unpivot } from './unpivot.js';

const CONNECTED = CONNECTORS.flatMap((one): [string, Lower][] =>
  one.kind === 'file'
    ? [
        [one.reader, fileReader(one)],
        [one.writer, ofSelection(one.folder ? folderWriter : fileWriter(one))],
      ]
    : [
        [one.reader, databaseReader],
        [one.writer, ofSelection(databaseWriter)],
      ],
);

/** The lowering of each built-in node. One that is not here, like a repository's own, is a call of its template. */
export const NODES: Readonly<Record<string, Lower>> = {
  ...Object.fromEntries(CONNECTED),
  [QUERY_NODE]: databaseQuery,
  AgentSolve: agentSolve,
  Aggregator: aggregator,
  APIReader: apiReader,
  ColumnCalculator: columnCalculator,
  ColumnSelector: columnSelector,
  DataAssertion: dataAssertion,
  DataDeduplicator: dataDeduplicator,
  DataFilter: dataFilter,
  DataFrameJoin: dataframeJoin,
  DataSorter: dataSorter,
  DataTransformer: dataTransformer,
  DataUnion: dataUnion,
  Explode: explode,
  InlineTable: inlineTable,
  LLMClassify: modelStep,
  LLMExtract: modelStep,
  LLMSummarize: modelStep,
  NullHandler: nullHandler,
  Pivot: pivot,
  RangeGenerator: rangeGenerator,
  Respond: inputOr('text'),
  SchemaValidator: schemaValidator,
  StatsSummary: statsSummary,
  TopN: topN,
  ToTable: inputOr('value', openScan),
  TypeCaster: typeCaster,
  Unpivot: unpivot,
  WriteFile: inputOr('content'),
};
