const IS_TYPE = {
  string: (value) => typeof value === 'string',
  number: Number.isFinite,
  integer: Number.isInteger,
};

/** Covers the keywords that this shop's schemas use. A larger site would take a JSON Schema validator. */
function problemWith(args, { properties = {}, required = [] }) {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return 'Pass an object of arguments.';
  const missing = required.find((name) => !Object.hasOwn(args, name));
  if (missing) return `${missing} is required.`;
  for (const [name, value] of Object.entries(args)) {
    if (!Object.hasOwn(properties, name)) return `${name} is not a parameter of this tool.`;
    const { type, enum: choices, minimum, maximum, minLength } = properties[name];
    if (!IS_TYPE[type](value)) return `${name} must be of type ${type}.`;
    if (choices && !choices.includes(value)) return `${name} must be one of ${choices.join(', ')}.`;
    if (value.length < minLength) return `${name} must have a length of at least ${minLength}.`;
    if (value < minimum) return `${name} must be at least ${minimum}.`;
    if (value > maximum) return `${name} must be at most ${maximum}.`;
  }
}

const failure = (message, isRetryable) => ({ status: 'error', error: { message, isRetryable } });

/** An agent never reads a thrown error, so every outcome is returned. */
export async function outcomeOf(work) {
  try {
    return { status: 'success', data: await work() };
  } catch (error) {
    return failure(error.message, !(error.status < 500));
  }
}

/** Makes a tool of a definition and its `run(args, signal)`. The browser does not check arguments. */
export function defineTool({ run, inputSchema = { type: 'object', properties: {} }, ...definition }) {
  return {
    ...definition,
    inputSchema: { ...inputSchema, additionalProperties: false },
    async execute(args, { signal } = {}) {
      const problem = problemWith(args, inputSchema);
      return problem ? failure(problem, false) : outcomeOf(() => run(args, signal));
    },
  };
}
