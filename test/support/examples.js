import { payloadOf } from '../../src/model/call.ts';
import { validateCall } from '../../src/rules/call-verdicts.ts';
import { checkCall, checkPage, checkTool } from '../../src/rules/run.ts';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';

const TOP_URL = 'https://shop.example/';

export const validate = async (schema, ...rest) => validateWithAjv(JSON.stringify(schema), ...rest);

function frameAt(url) {
  const runtime = {
    api: 'native',
    dialect: 'Native',
    secureContext: true,
    hasNavigatorApi: false,
    provided: false,
  };
  const origin = new URL(url).origin;
  return {
    key: url,
    url,
    origin,
    isTop: url === TOP_URL,
    runtime,
    refusals: [],
    incompleteForms: [],
    missingApiUses: [],
  };
}

function callOf({ args = {}, returns = 'Done.', requests = [], effects = [], ...rest }, tool) {
  const request = { kind: 'request', at: 10, endedAt: 50, status: 200, resourceType: 'fetch' };
  const isString = typeof returns === 'string';
  return {
    id: 'call',
    sequence: 1,
    tool,
    caller: 'agent',
    args: payloadOf(JSON.stringify(args)),
    status: 'ok',
    startedAt: 0,
    endedAt: 100,
    hasSignal: true,
    ...(!rest.thrown && {
      returned: payloadOf(isString ? returns : JSON.stringify(returns)),
      returnedType: isString ? 'string' : 'json',
    }),
    effects: [...requests.map((given, index) => ({ ...request, id: `${index}`, ...given })), ...effects],
    ...rest,
  };
}

/** Builds the page and the call that an `Example` describes. */
export function build(example) {
  const frames = new Map([[TOP_URL, { ...frameAt(TOP_URL), ...example.frame }]]);
  const tools = example.tools.map(({ tool, frame, ...definition }, index) => {
    const url = frame?.url ?? TOP_URL;
    frames.set(url, Object.assign(frames.get(url) ?? frameAt(url), frame));
    return { key: `${index}`, kind: 'script', definition, frame: frames.get(url), ...tool };
  });
  return {
    page: { tools, frames: [...frames.values()] },
    call: example.call && callOf(example.call, tools[0]),
  };
}

export async function findingsOf(rules, example) {
  const { page, call } = build(example);
  return [
    ...page.tools.flatMap((tool) => checkTool(rules, tool)),
    ...[...checkPage(rules, page)].filter(Boolean),
    ...(call ? checkCall(rules, call, await validateCall(call, validate)) : []),
  ];
}
