import { takesCompressed, unpackedName } from '../connectors/compression.js';
import { connectorOf, formatOf } from '../connectors/connectors.js';
import { quote } from '../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import { isObjectPath } from '../plan/paths.js';
import { stepName } from '../plan/plan.js';

const URL_SCHEME = /^[a-z][\w+.-]+:(?=[/\\])/i;
const BUCKET_AND_KEY = /^\w+:\/\/([\w$][\w.${}-]*\/.|\$\{)/;
const COMPRESSED = /\.(gz|gzip|tgz|bz2|xz|zst|lz4|snappy|zip|7z|tar)$/;
/** The endings that promise a format that no node writes. */
const UNWRITTEN = /\.(xls[bm]?|ods|avro|orc|feather)$/;

/** templates/support/files.py holds paths from variables to the same rules. An own node may use any format. */
export function unsupportedPath(step: BoundStep, written: string): { message: string; hint?: string } | undefined {
  const scheme = URL_SCHEME.exec(written)?.[0];
  if (scheme && !isObjectPath(written))
    return {
      message: `${scheme}// locations are not supported.`,
      hint: 'Use a local file, or a path that starts with s3://, gs:// or az://.',
    };
  if (scheme && argumentsWithRole(step, 'database').length > 0)
    return { message: `A database file cannot be opened in ${scheme}//.`, hint: 'Use a local file.' };
  if (scheme && (!BUCKET_AND_KEY.test(written) || /\/\.{0,2}\/|\/\.\.?$|\\/.test(written.slice(scheme.length + 2))))
    return {
      message: `A path in object storage is a bucket and a name, as in ${scheme}//lake/orders.csv.`,
      hint: 'It holds no key or password, and no empty folder, ".", ".." or backslash.',
    };
  const { own, effect } = step.declaration;
  const name = (takesCompressed(step) ? unpackedName(written) : written).toLowerCase();
  const connector = connectorOf(step);
  if (own || connector?.kind === 'database file') return undefined;
  if (effect !== 'write')
    return COMPRESSED.test(name) && !formatOf(name.replace(COMPRESSED, ''))?.hasCodecs
      ? { message: `${quote(written)} is compressed in a way that this step cannot read.`, hint: 'Unpack it first.' }
      : undefined;
  const format = formatOf(name);
  const fits = format
    ? format === connector || (!connector && format.isText)
    : !UNWRITTEN.test(name) && !COMPRESSED.test(name);
  if (fits) return undefined;
  const advice = format ? `Use ${format.writer} in its place` : 'Give it another ending';
  return { message: `${stepName(step)} cannot write a ${name.slice(name.lastIndexOf('.'))} file. ${advice}.` };
}
