// Checks the exchanges on stdin against GitHub's published descriptions, and prints one line for each fault.
// Run it in the folder that scripts/test installs them in.
const load = require('node:module').createRequire(process.cwd() + '/');
const text = require('node:fs').readFileSync('node_modules/@octokit/openapi/generated/api.github.com.json', 'utf8');
// OpenAPI ignores "nullable" where there is no type, and Ajv refuses it.
const api = JSON.parse(text, (_, node) => {
  if (node?.nullable === true && !node.type) delete node.nullable;
  return node;
});
const ajv = new (load('ajv'))({strict: false, validateFormats: false, validateSchema: false, inlineRefs: false});
ajv.addSchema({components: {schemas: api.components.schemas}}, 'github');

const resolve = node => (node?.$ref ? node.$ref.split('/').slice(1).reduce((at, key) => at[key], api) : node);

function* mismatches(schema, value, what) {
  const check = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/')));
  if (!check(value)) yield `${what}: ${ajv.errorsText(check.errors)}`;
}

function* restFaults({method, template, query, request, status, response}) {
  const operation = api.paths[template]?.[method.toLowerCase()];
  if (!operation) return yield 'there is no such operation';
  for (const [name, value] of new URLSearchParams(query)) {
    const parameter = operation.parameters.map(resolve).find(each => each.in === 'query' && each.name === name);
    if (!parameter) yield `unknown parameter ${name}`;
    else yield* mismatches(parameter.schema, parameter.schema.type === 'integer' ? Number(value) : value, name);
  }
  const body = operation.requestBody?.content['application/json'].schema;
  if (body) yield* mismatches({...body, additionalProperties: false}, request, 'request');
  else if (request) yield 'it takes no body';

  // The errors and redirects that any operation may give are not listed with each.
  const described = resolve(operation.responses[status]);
  if (!described && status < 300) yield `it never gives status ${status}`;
  const schema = described?.content?.['application/json'].schema ?? {$ref: '#/components/schemas/basic-error'};
  if (response && status < 500) yield* mismatches(schema, response, 'response');
}

function* graphqlFaults({request, response}) {
  const {buildClientSchema, graphqlSync} = load('graphql');
  const introspection = load('./node_modules/@octokit/graphql-schema/schema.json');
  const schema = buildClientSchema(introspection.data ?? introspection, {assumeValid: true});
  // Running the query on the scripted data gives that data back only if it has the query's shape and types.
  const result = graphqlSync({schema, source: request.query, variableValues: request.variables, rootValue: response.data});
  yield* (result.errors ?? []).map(error => error.message);
  if (response.data && JSON.stringify(result.data) !== JSON.stringify(response.data)) yield 'the data does not fit';
}

for (const exchange of JSON.parse(require('node:fs').readFileSync(0, 'utf8'))) {
  for (const fault of exchange.template === '/graphql' ? graphqlFaults(exchange) : restFaults(exchange)) {
    console.log(`${exchange.method} ${exchange.template}: ${fault}`);
  }
}
