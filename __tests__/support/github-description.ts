import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { buildClientSchema } from 'graphql';
import { ROOT } from './folders.js';
import type { Request } from './loopback.js';

const published = (path: string) => JSON.parse(readFileSync(join(ROOT, 'node_modules/@octokit', path), 'utf8'));
const openapi = published('openapi/generated/api.github.com.json');
const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false });

let schema: ReturnType<typeof buildClientSchema> | undefined;
export const graphqlSchema = () =>
  (schema ??= buildClientSchema(published('graphql-schema/schema.json'), { assumeValid: true }));

/** How a request departs from GitHub's own description of the route. */
export function departures(route: string, { url, body }: Request): string[] {
  const [method, path] = route.split(' ');
  const operation = openapi.paths[path]?.[method.toLowerCase()];
  if (!operation) return [`GitHub has no route ${route}`];
  const parameters = operation.parameters.map(
    (one: any) => (one.$ref ? openapi.components.parameters[one.$ref.split('/').at(-1)] : one).name,
  );
  const described = operation.requestBody?.content['application/json'].schema;
  return [
    ...[...url.searchParams.keys()]
      .filter((name) => !parameters.includes(name))
      .map((name) => `${route} takes no parameter ${name}`),
    ...Object.keys(body ?? {})
      .filter((name) => !described?.properties[name])
      .map((name) => `${route} takes no field ${name}`),
    ...(described && !ajv.validate(described, body) ? [`${route}: ${ajv.errorsText()}`] : []),
  ];
}
