import { z } from 'zod';
import { contracts } from '@core/api/operations';
import type { OperationRoute, Route } from './route';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const errorSchema = z.object({
  message: z.string(),
  code: z.string(),
  field: z.string().optional().describe('The input field at fault'),
});

/** Objects stay open, so that a client made from this document survives a field being added. */
function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema: node }) => {
      if (node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  return converted;
}

function without(schema: JsonSchema, names: string[]): JsonSchema {
  const kept = Object.entries(schema.properties ?? {}).filter(([name]) => !names.includes(name));
  const required = schema.required?.filter((name) => !names.includes(name));
  return { ...schema, properties: Object.fromEntries(kept), required };
}

function describeRequest(route: OperationRoute): object {
  const input = jsonSchema(contracts[route.operation].input, 'input');
  const inPath = route.path.match(/(?<=:)\w+/g) ?? [];
  const rest = without(input, inPath);
  const fields = Object.entries(rest.properties ?? {});
  const parameters = [
    ...inPath.map((name) => ({
      name,
      in: 'path',
      required: true,
      schema: input.properties?.[name] ?? { type: 'string' },
    })),
    ...(route.method === 'GET' ? fields : []).map(([name, schema]) => ({
      name,
      in: 'query',
      required: rest.required?.includes(name) ?? false,
      schema,
    })),
  ];
  if (route.method === 'GET' || fields.length === 0) return { parameters };
  const mediaType = route.fileField ? 'multipart/form-data' : 'application/json';
  return {
    parameters,
    requestBody: {
      required: Boolean(rest.required?.length),
      content: { [mediaType]: { schema: rest } },
    },
  };
}

function describeAnswer(route: OperationRoute): object {
  if (route.download) return { description: 'A file', content: { [route.download]: {} } };
  const output = jsonSchema(contracts[route.operation].output, 'output');
  const startsSession = route.session === 'start';
  return {
    description: startsSession ? 'Success, with the session cookie' : 'Success',
    content: {
      'application/json': { schema: startsSession ? without(output, ['customToken']) : output },
    },
  };
}

function describeRoute(route: Route): object {
  if ('redirectTo' in route) {
    return {
      summary: route.summary,
      security: [],
      responses: { 302: { description: `Redirects to ${route.redirectTo}` } },
    };
  }
  return {
    summary: route.summary,
    'x-operation': route.operation,
    ...(contracts[route.operation].access === 'anyone' && { security: [] }),
    ...describeRequest(route),
    responses: { 200: describeAnswer(route), default: { $ref: '#/components/responses/Error' } },
  };
}

/** The API's description, made from the same table and schemas that serve it. */
export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = `/api${route.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Studyhall', version: '1.0.0', license: { name: 'MIT', identifier: 'MIT' } },
    security: [{ cookie: [] }, { bearer: [] }],
    paths,
    components: {
      securitySchemes: {
        cookie: { type: 'apiKey', in: 'cookie', name: '__session' },
        bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'Firebase ID token' },
      },
      responses: {
        Error: {
          description: 'A failure. Something that belongs to another user is a 404.',
          content: { 'application/json': { schema: jsonSchema(errorSchema, 'output') } },
        },
      },
    },
  };
}
