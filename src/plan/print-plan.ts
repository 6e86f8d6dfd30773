import { parseDocument, visit } from 'yaml';
import type { Plan } from './plan.js';
import { printJson } from './print-json.js';
import { printLtp } from './print-ltp.js';
import { syntaxOf } from './syntax.js';

function printYaml(plan: Plan): string {
  const document = parseDocument(printJson(plan), { intAsBigInt: true });
  visit(document, {
    Collection: (_, node, path) => void (node.flow = path.length > 3),
    // Text of several lines stays in its quotes: without them it may not read back.
    Scalar: (_, node) => void (String(node.value).includes('\n') || (node.type = undefined)),
  });
  return document.toString({ lineWidth: 110 });
}

/** In the syntax that the file's name calls for. */
export function printPlan(plan: Plan, file: string): string {
  return { json: printJson, yaml: printYaml, ltp: printLtp }[syntaxOf(file)](plan);
}
