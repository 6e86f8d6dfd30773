import { pathWords } from '../plan/paths.js';
import type { Plan } from '../plan/plan.js';
import { jsonOf } from '../plan/tree.js';
import type { Registry } from '../registry/declaration.js';
import { takesProducer } from '../registry/json-schema.js';
import { columnList, type Excerpt } from './profile.js';

const MOST_COLUMNS = 40;

/** A file or a table that another pipeline writes. */
export interface OtherOutput {
  readonly producer: string;
  readonly place: { readonly whole: string; readonly table?: string; readonly sheet?: string };
  readonly columns: Excerpt['columns'];
}

function placeName({ whole, table, sheet }: OtherOutput['place']): string {
  return table === undefined ? whole + (sheet === undefined ? '' : `, sheet ${sheet}`) : `${whole}, table ${table}`;
}

export function describeOtherOutputs(outputs: readonly OtherOutput[] = []): string {
  const lines = outputs.map(({ producer, place, columns }) => {
    const more = columns.length > MOST_COLUMNS ? ', and more' : '';
    return `${placeName(place)}, from ${producer}: ${columnList(columns.slice(0, MOST_COLUMNS)) || 'columns unknown'}${more}`;
  });
  const heading =
    'Other pipelines write these. Read one only if the task calls for it, and give its reader the option producer, with the name of the pipeline:';
  return lines.length > 0 ? [heading, ...lines].join('\n') : '';
}

/** The names of the outputs that a plan's readers mention. */
export function outputsRead({ steps }: Plan, registry: Registry, outputs: readonly OtherOutput[] = []): string[] {
  const readers = steps.filter(({ node, params }) => {
    const declaration = registry.node(node);
    const isApart = params.some(({ key, value }) => key === 'producer' && jsonOf(value) === 'false');
    return !isApart && !!declaration && takesProducer(declaration);
  });
  const text = readers
    .flatMap(({ node, params }) => [node.toLowerCase(), ...params.map(({ value }) => jsonOf(value))])
    .join(' ');
  const words = new Set(pathWords(text));
  return outputs
    .filter(({ place: { whole, table } }) =>
      table === undefined ? words.has(whole) : words.has(table) && text.includes(whole),
    )
    .map(({ place }) => placeName(place));
}
