import type { Scalar } from './tree.js';

export interface Reference {
  readonly variable: string;
  /** Into the variable's value, as in `$row.tags[0]`. */
  readonly path: readonly (string | number)[];
}

export type TemplatePart = string | Reference;

const PATH = String.raw`(?:\.[A-Za-z_]\w*|\[-?\d+\])*`;
const BRACED = String.raw`\$\{(\w+${PATH})\}`;
/** Without braces, a field is only taken where the text does not go on as a file name would: `$name.csv` is `${name}.csv`. */
const BARE = String.raw`\$([A-Za-z_]\w*(?:\.(?!(?:csv|tsv|jsonl?|txt|md|xlsx|parquet|db|html?)\b)[A-Za-z_]\w*|\[-?\d+\])*)`;

function referenceOf(written: string): Reference {
  const [variable = '', ...path] = written.split(/[.[\]]+/).filter(Boolean);
  return { variable, path: path.map((key) => (/^-?\d+$/.test(key) ? Number(key) : key)) };
}

/** Text cut at its variables: `${name}` in any syntax, and also `$name` in LTP's double quotes. */
export function templateParts({ text, reference }: Pick<Scalar, 'text' | 'reference'>): TemplatePart[] {
  const pieces = text.split(new RegExp(reference === 'inside' ? `${BRACED}|${BARE}` : `${BRACED}|(?!)()`));
  return pieces.flatMap((piece, index): TemplatePart[] =>
    !piece ? [] : index % 3 === 0 ? [piece] : [referenceOf(piece)],
  );
}
