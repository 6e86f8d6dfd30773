import type { Span } from '../diagnostics/diagnostic.js';
import { type Argument, argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import type { Context } from './context.js';

const CREDENTIAL =
  /^((proxy-)?authorization|cookie)$|(api|access|auth|private|refresh|secret|session|subscription)[-_]?(key|token)$|(secret|password)$/i;
/** These may also name something harmless, which is then short. */
const MAYBE_CREDENTIAL = /^(x-)?(key|token|auth)$/i;
const SHORTEST_KEY = 16;

export interface SentSecret {
  readonly name: string;
  readonly text: string;
  readonly at: Span;
}

const isCredential = (name: string, text: string): boolean =>
  text !== '' && (CREDENTIAL.test(name) || (MAYBE_CREDENTIAL.test(name) && text.length >= SHORTEST_KEY));

function secretsIn(name: string, value: Argument, context: Context): SentSecret[] {
  if (value.kind === 'map') return value.entries.flatMap((entry) => secretsIn(entry.key, entry.value, context));
  if (value.kind === 'list') return value.items.flatMap((item) => secretsIn(name, item, context));
  // What an earlier step gives is no variable of the plan's, and is not written in it.
  const isKept =
    value.kind === 'template' &&
    value.parts.some((part) => typeof part !== 'string' && (context.variables.get(part.variable)?.secret ?? true));
  const isText = value.kind === 'template' || (value.kind === 'scalar' && typeof value.value === 'string');
  return isText && !isKept && isCredential(name, value.text) ? [{ name, text: value.text, at: value.at }] : [];
}

/** The values of a request that their names show to be credentials, and that come from no secret variable. */
export function sentSecrets(step: BoundStep, context: Context): SentSecret[] {
  const sent = Object.entries(step.declaration.parameters).flatMap(([name, { additionalProperties: values }]) =>
    typeof values === 'object' && values.role === 'sent' ? [name] : [],
  );
  if (sent.length === 0) return [];
  const inUrls = argumentsWithRole(step, 'url').flatMap(({ text: url, at }) =>
    [...url.matchAll(/[?&]([^=&#]+)=([^&#]*)/g)].flatMap(([, name = '', text = '']) =>
      isCredential(name, text) && !text.includes('${') ? [{ name, text, at }] : [],
    ),
  );
  return [
    ...inUrls,
    ...[...step.args].flatMap(([name, value]) => (sent.includes(name) ? secretsIn(name, value, context) : [])),
  ];
}
