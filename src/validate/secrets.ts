import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep } from '../plan/checked-plan.js';
import { filledIn } from '../plan/paths.js';
import { stepName } from '../plan/plan.js';
import type { Context } from './context.js';
import { sentSecrets } from './sent-secrets.js';

/** A password in a URL, and keys by their makers' prefixes. These are secrets wherever they stand, comments included. */
const ANYWHERE =
  /(?<=:\\?\/\\?\/[^\s:/@"']{0,200}:)(?!\d+[/?]|\$\{\w+\}@)[^\s"']{1,200}(?=@)|\b(?:sk-[\w-]{32,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|AKIA[A-Z\d]{16}\b)/g;
const IN_CONNECTION = /(?<=\bpassword ?= ?)(?!\$\{\w+\}(?:[\s&]|$))(?:'[^']*'|[^\s&]+)/gi;
const ADVICE =
  'Declare a variable with "secret": true and use it as ${name}. If the plan was pushed, change the secret: git keeps it.';

/** Adds a fault for each secret in the plan, and gives all faults with no secret in their words. */
export function withSecretsHidden(steps: readonly BoundStep[], context: Context): Fault[] {
  const found = new Map<number, Fault>();
  const secrets = new Set<string>();
  const report = (secret: string, message: string, at: Span, hint = ADVICE): void => {
    secrets.add(secret);
    found.set(at.start, { code: 'SECRET_IN_PLAN', message, hint, at });
  };

  for (const step of steps) {
    for (const connection of argumentsWithRole(step, 'connection')) {
      const text = filledIn(connection, context.variables.values());
      for (const secret of [...(text.match(ANYWHERE) ?? []), ...(text.match(IN_CONNECTION) ?? [])]) {
        report(secret, `The connection_string of ${stepName(step)} holds a password.`, connection.at);
      }
    }
    for (const { name, text, at } of sentSecrets(step, context))
      report(text, `${stepName(step)} sends ${quote(name)}, which does not come from a secret variable.`, at);
    for (const { text, at } of argumentsWithRole(step, 'key_variable')) {
      if (!/^[A-Za-z_]\w*$/.test(text))
        report(
          text,
          `${stepName(step)} needs the name of an environment variable, and not the key itself.`,
          at,
          'Write a name such as API_KEY.',
        );
    }
  }
  for (const { name, secret, default: fallback } of context.variables.values()) {
    if (secret && fallback)
      report(
        fallback.text,
        `The secret variable ${quote(name)} has a default.`,
        fallback.at,
        'Remove it, and set the variable where app.py runs.',
      );
  }
  const known = [...found.values()];
  for (const { 0: secret, index } of context.source.text.matchAll(ANYWHERE)) {
    if (known.some(({ at }) => at.start <= index && index < at.end)) secrets.add(secret);
    else report(secret, 'The plan holds a password or a key.', { start: index, end: index + secret.length });
  }
  for (const { at } of steps)
    for (const { source } of at.declared ?? [])
      for (const { 0: secret, index } of source.text.matchAll(ANYWHERE)) {
        const declared = [{ source, at: { start: index, end: index + secret.length } }];
        report(secret, 'A shared node holds a password or a key.', { ...at, declared });
      }
  if (found.size === 0) return context.faults;

  // A quotation may have been cut in the middle of a secret.
  const hide = (text: string): string =>
    [...secrets].reduce(
      (rest, secret) => (secret.length < 4 ? rest : rest.replaceAll(secret, '***')),
      text.replace(ANYWHERE, '***').replace(/\S*…/g, '…'),
    );
  const others = context.faults.map((fault) => ({
    ...fault,
    message: hide(fault.message),
    hint: fault.hint && hide(fault.hint),
    fix: undefined,
  }));
  return [...others, ...found.values()];
}
