import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import manifest from '../../../package.json' with { type: 'json' };
import { lookUp } from '../../kernel/index.ts';
import { ROUTES, type Route } from '../api/index.ts';

const binary = { type: 'string', format: 'binary' };

const UPLOADS = {
  picture: { consumes: ['application/octet-stream'], body: binary },
  form: {
    consumes: ['multipart/form-data'],
    body: { type: 'object', required: ['file'], properties: { file: binary, picture: binary } },
  },
};

/** Has the routes that are added from here on described in OpenAPI. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Sandtable', version: manifest.version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer', description: "A link's token." } } },
      security: [{ token: [] }],
    },
    transform(entry) {
      const { schema, url } = jsonSchemaTransform(entry);
      const upload = lookUp<Route>(ROUTES, `${String(entry.route.method)} ${url}`)?.upload;
      return { url, schema: { ...schema, ...(upload && UPLOADS[upload]) } };
    },
    transformObject: jsonSchemaTransformObject,
  });
}
