import * as fc from 'fast-check';

const key = fc.oneof(
  fc.constantFrom('a', 'b', 'name', '0', '', '__proto__', 'constructor', 'a/b', '~0', 'x y'),
  fc.string({ maxLength: 4 }),
);
const text = fc.oneof(
  fc.constantFrom('', 'null', '007', ' ', 'a\nb', 'a\r\nb'),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n || 0);
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const choices = fc.uniqueArray(fc.oneof(text, fc.integer(), fc.constantFrom(null, false, '1', 1, [1])), {
  minLength: 1,
  maxLength: 4,
  selector: JSON.stringify,
});

const pair = (schema, values) => ({ schema, values });

/** Each gives a schema, and an arbitrary of values that pass it. */
const { object } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'schema' },
    tie('plain'),
    tie('plain'),
    tie('object'),
    tie('array'),
    tie('nullable'),
    tie('union'),
  ),
  plain: fc.oneof(
    fc.constant(pair({ type: 'string' }, text)),
    fc.constant(pair({ type: 'number' }, number)),
    fc.constant(pair({ type: 'boolean', default: false }, fc.boolean())),
    fc.constant(pair({ type: 'string', format: 'email' }, fc.constant('a@example.org'))),
    fc.constant(pair({}, json)),
    fc
      .integer({ min: -9, max: 9 })
      .map((low) => pair({ type: 'integer', exclusiveMinimum: low }, fc.integer({ min: low + 1 }))),
    fc.nat(3).map((minLength) => pair({ type: 'string', minLength }, fc.string({ minLength }))),
    choices.map((list) => pair({ enum: list }, fc.constantFrom(...list))),
    choices.map((list) =>
      pair({ oneOf: list.map((one) => ({ const: one, title: 'One' })) }, fc.constantFrom(...list)),
    ),
  ),
  array: fc
    .tuple(tie('any'), fc.nat(2))
    .map(([{ schema, values }, minItems]) =>
      pair(
        { type: 'array', items: schema, minItems },
        fc.array(values, { minLength: minItems, maxLength: 3 }),
      ),
    ),
  nullable: tie('any').map(({ schema, values }) =>
    pair({ anyOf: [schema, { type: 'null' }] }, fc.option(values)),
  ),
  union: fc
    .array(tie('any'), { minLength: 2, maxLength: 3 })
    .map((branches) =>
      pair(
        { anyOf: branches.map(({ schema }) => schema) },
        fc.oneof(...branches.map(({ values }) => values)),
      ),
    ),
  object: fc
    .tuple(
      fc.uniqueArray(fc.tuple(key, tie('any'), fc.boolean()), {
        minLength: 1,
        maxLength: 4,
        selector: ([name]) => name,
      }),
      fc.boolean(),
    )
    .map(([fields, isSplit]) => {
      const part = (some) => ({
        type: 'object',
        properties: Object.fromEntries(some.map(([name, { schema }]) => [name, schema])),
        required: some.filter(([, , isRequired]) => isRequired).map(([name]) => name),
      });
      const entries = [...fields, ['undeclared', { values: json }, false]].map(
        ([name, { values }, isRequired]) => {
          const entry = values.map((value) => [[name, value]]);
          return isRequired ? entry : fc.oneof(entry, fc.constant([]));
        },
      );
      const schema = isSplit ? { allOf: [part(fields.slice(0, 1)), part(fields.slice(1))] } : part(fields);
      return pair(
        schema,
        fc.tuple(...entries).map((found) => Object.fromEntries(found.flat())),
      );
    }),
}));

/** An input schema, some behind a reference, and arguments that pass it. */
export const schemaWithArguments = fc.tuple(object, fc.boolean()).chain(([{ schema, values }, isShared]) =>
  values.map((value) => ({
    schema: isShared ? { $ref: '#/$defs/all', $defs: { all: schema } } : schema,
    value,
  })),
);
