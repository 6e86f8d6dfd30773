import { SERVERS } from '../connectors/connectors.js';
import { KEYWORDS } from '../compile/python.js';
import { type Fault, locate, type Source } from '../diagnostics/diagnostic.js';
import { parseDocument } from '../parse/document.js';
import { readSharedSteps } from '../parse/shared-steps.js';
import { COLUMN_TYPES } from '../plan/column-type.js';
import { plainText } from '../plan/digest.js';
import { field } from '../plan/tree.js';
import { EFFECTS, type NodeDeclaration, PORT_TYPES, PURPOSES, type Registry, ROLES } from '../registry/declaration.js';
import { type NodeFile, readNode, snakeCase } from '../registry/read-declaration.js';
import { schemaCheck } from '../validate/schema-faults.js';
import { nodeNames } from './builtin-registry.js';
import { packageText, remembered } from './package-files.js';
import { checkedDocument } from './checked-document.js';
import { FileFault, type Files } from './files.js';
import type { Distrust } from './trust.js';

const text = { type: 'string' };
const whole = { type: 'integer', minimum: 0 };
const names = { type: 'array', items: text };
const parameter = { $ref: '#/definitions/parameter' };
const JSON_TYPES = { enum: ['string', 'integer', 'number', 'boolean', 'array', 'object'] };
const parameters = {
  type: 'object',
  propertyNames: { pattern: `^(?!(${[...KEYWORDS].join('|')})$)[a-z][a-z0-9_]*$` },
  additionalProperties: parameter,
};

/** A parameter's schema is compiled to code, so it keeps to keywords that cannot carry any. */
const definitions = {
  parameter: {
    type: 'object',
    additionalProperties: false,
    properties: {
      role: { enum: ROLES },
      type: JSON_TYPES,
      many: { type: 'boolean' },
      dynamic: { type: 'boolean' },
      server: { enum: SERVERS.map(({ name }) => name) },
      enum: { type: 'array', minItems: 1 },
      description: text,
      default: {},
      minimum: { type: 'number' },
      maximum: { type: 'number' },
      items: parameter,
      additionalProperties: parameter,
      properties: parameters,
    },
  },
};

const check = schemaCheck({
  type: 'object',
  required: ['summary', 'output'],
  additionalProperties: false,
  properties: {
    summary: text,
    details: text,
    written_by: text,
    input: {
      if: { type: 'object' },
      then: {
        required: ['type', 'min'],
        additionalProperties: false,
        properties: { type: { enum: PORT_TYPES }, min: whole, max: whole },
      },
      else: { enum: PORT_TYPES },
    },
    output: { enum: PORT_TYPES },
    effect: { enum: EFFECTS },
    parameters,
    required: names,
    one_of: { type: 'array', items: names },
    purpose: { enum: Object.keys(PURPOSES) },
    columns: { enum: ['same', 'unknown'] },
    adds: { type: 'object', additionalProperties: { enum: COLUMN_TYPES } },
    requirements: {
      type: 'array',
      items: { type: 'string', pattern: '^[A-Za-z0-9][\\w.-]*(\\[[\\w,-]+\\])?==[\\w.]+$' },
    },
    example: { type: 'object' },
  },
  definitions,
});

const checkShared = schemaCheck({
  type: 'object',
  required: ['summary', 'steps'],
  additionalProperties: false,
  properties: {
    summary: text,
    details: text,
    inputs: { ...names, uniqueItems: true },
    parameters,
    required: names,
    one_of: { type: 'array', items: names },
    purpose: { enum: Object.keys(PURPOSES) },
    steps: { type: 'array', minItems: 1 },
  },
  definitions,
});

/** Shared nodes may be kept apart from those with code. PlanGate's own example is, since its registry/ is the built-in one. */
export const SHARED_FOLDER = 'registry/shared';

function readSharedNode(name: string, source: Source, builtin: Registry): NodeDeclaration {
  const file = checkedDocument<NodeFile>(source, checkShared, 'REGISTRY_INVALID');
  const faults: Fault[] = [];
  const { inputs, steps } = readSharedSteps(parseDocument(source).tree!, faults);
  if (faults.length > 0) throw new FileFault(locate(source, faults));
  const input = { type: 'DataFrame', min: inputs.length, max: inputs.length } as const;
  const last = builtin.node(steps.at(-1)!.node);
  const ending = last?.effect === 'write' ? { output: last.output, effect: last.effect } : { output: input.type };
  return { ...readNode(name, { ...file, input, ...ending }), shared: source };
}

function readOwnNode(files: Files, name: string, builtin: Registry, distrust: Distrust): NodeDeclaration | undefined {
  const [file, template] = [`registry/${name}.yaml`, `templates/${snakeCase(name)}.py`];
  const broken = (problem: string): NodeDeclaration => ({
    ...readNode(name, { summary: '', output: 'ANY' }),
    broken: problem,
  });
  try {
    const [declaration, code] = [files.source(file), files.source(template)];
    const apart = files.source(`${SHARED_FOLDER}/${name}.yaml`);
    if (apart && declaration) return broken(`The node ${name} is declared twice: in ${file} and in ${apart.file}.`);
    if (apart) return readSharedNode(name, apart, builtin);
    // PlanGate's own repository has the built-in nodes in these folders, and not all of them have a template.
    const isOurs = (path: string, source?: Source): boolean => (source && plainText(source.text)) === packageText(path);
    if (declaration && isOurs(file, declaration) && isOurs(template, code)) return builtin.node(name);
    if (declaration && field(parseDocument(declaration).tree, 'steps'))
      return readSharedNode(name, declaration, builtin);
    if (declaration && !code) checkedDocument(declaration, () => [], 'REGISTRY_INVALID'); // a slip in its YAML would hide `steps`
    if (!declaration || !code)
      return broken(`The node ${name} needs both ${file} and ${template}, or \`steps\` in the first.`);
    const read = checkedDocument<NodeFile>(declaration, check, 'REGISTRY_INVALID');
    const isUntrusted = distrust({ ...code, file: files.realPath(template) }, !!read.written_by);
    return readNode(name, read, { code: plainText(code.text), isUntrusted });
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    return broken(
      error.diagnostics.map((one) => `${one.file}:${one.line}: ${one.message} ${one.hint ?? ''}`.trim()).join(' '),
    );
  }
}

/** An own node wins over a built-in one of its name, so that a new release cannot change what a plan does. */
export function withOwnNodes(builtin: Registry, files: Files, distrust: Distrust): Registry {
  const own = nodeNames(['registry', SHARED_FOLDER].flatMap((folder) => files.names(folder)));
  return {
    ...builtin,
    names: [...new Set([...builtin.names, ...own])],
    node: remembered((name) => (own.includes(name) ? readOwnNode(files, name, builtin, distrust) : builtin.node(name))),
  };
}
