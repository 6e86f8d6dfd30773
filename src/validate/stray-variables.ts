import { quote } from '../diagnostics/wording.js';
import { partsOf } from '../expression/expression.js';
import { type Argument, flatten } from '../plan/checked-plan.js';
import { type Step, stepName } from '../plan/plan.js';
import { templateParts } from '../plan/template.js';
import type { NodeDeclaration } from '../registry/declaration.js';
import type { Context } from './context.js';

/** The variables that an argument seems to use, in text that is passed on as it is. */
function namesIn(argument: Argument, isKnown: (name: string) => boolean, node: NodeDeclaration): string[] {
  const named = (text: Parameters<typeof templateParts>[0]): string[] =>
    templateParts(text).flatMap((part) => (typeof part === 'string' ? [] : [part.variable]));
  if (argument.kind === 'expression')
    return partsOf(argument.expression)
      .flatMap((part) => (part.kind === 'text' ? named({ text: part.value }) : []))
      .filter(isKnown);
  // A value that is one whole variable has been reported where it was read.
  if (argument.kind !== 'scalar' || argument.reference === 'name' || argument.reference === 'path') return [];
  const braced = named({ text: argument.text });
  if (argument.role === 'sql' || node.own) return [...braced, ...named(argument).filter(isKnown)];
  return braced.filter(isKnown);
}

function hintFor(argument: Argument, name: string, node: NodeDeclaration): string {
  if (argument.kind === 'expression') return `Write $${name}, outside the quotes.`;
  if (argument.role === 'sql')
    return `Write :${name} without quotes, and give "parameters": {"${name}": "\${${name}}"}.`;
  const file = node.own ? `registry/${node.name}.yaml` : node.shared?.file;
  return file ? `Give the parameter \`dynamic: true\` in ${file}.` : 'Write the value out.';
}

/** Reports `${name}` where no value will take its place. Tells whether the parameter is at fault. */
export function checkStrayVariables(
  step: Step,
  node: NodeDeclaration,
  parameter: string,
  value: Argument,
  context: Context,
): boolean {
  const { state, item } = context.here ?? {};
  const isKnown = (name: string): boolean => context.variables.has(name) || name === item || !!state?.sources.has(name);
  let isFaulty = false;
  for (const argument of flatten(value)) {
    for (const name of new Set(namesIn(argument, isKnown, node))) {
      // An own node may fill in placeholders of its own.
      const isError = isKnown(name) || !node.own;
      isFaulty ||= isError;
      context.faults.push({
        code: 'INVALID_PARAM',
        severity: isError ? 'error' : 'warning',
        message: `${stepName(step)} gets ${quote(parameter)} as it is written, so no value takes the place of the variable ${quote(name)}.`,
        hint: hintFor(argument, name, node),
        at: argument.at,
      });
    }
  }
  return isFaulty;
}
