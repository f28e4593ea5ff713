import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { readJson } from '../files/read-json.ts';
import { checkVersioned } from '../files/versioned.ts';
import { isJsonObject } from '../model/json.ts';
import { RULES } from '../rules/index.ts';
import { bySeverity, SEVERITIES, type Finding, type Rule } from '../rules/rule.ts';
import { CONFIG_FILE, THRESHOLDS, type RuleOptions } from './options.ts';
import { readFileWith } from './read-file.ts';

const LEVELS = ['off', ...SEVERITIES] as const;
type Level = (typeof LEVELS)[number];

const CONFIG = {
  format: 'webmcp-inspector-config',
  version: 1,
  schema: v.strictObject({
    format: v.string(),
    version: v.number(),
    failOn: v.optional(v.picklist(THRESHOLDS)),
    rules: v.optional(v.record(v.string(), v.picklist(LEVELS)), {}),
  }),
};

export interface Settings {
  /** The rules that are not turned off. */
  rules: Rule[];
  /** Gives findings the severities that the user chose. */
  rank(findings: readonly Finding[]): Finding[];
  fails(finding: Finding): boolean;
}

function knownRule(id: string): string {
  if (RULES.some((rule) => rule.id === id)) return id;
  throw new Error(`There is no rule "${id}". "webmcp-inspector rules" lists them.`);
}

function readConfig(text: string) {
  const file = readJson(text);
  if (!isJsonObject(file)) throw new Error('It must hold an object, such as {"failOn": "warning"}.');
  // People write this file by hand, so it may leave its format and version unsaid.
  const config = checkVersioned({ format: CONFIG.format, version: 1, ...file }, CONFIG);
  Object.keys(config.rules).forEach(knownRule);
  return config;
}

function readFlag(flag: string): [string, Level] {
  const [id = '', level] = flag.split('=');
  const known = LEVELS.find((candidate) => candidate === level);
  if (!known) throw new Error(`--rule ${flag}: write ID=LEVEL, where LEVEL is one of ${LEVELS.join(', ')}.`);
  return [knownRule(id), known];
}

/** Flags outrank the config file. */
export async function readSettings(options: RuleOptions): Promise<Settings> {
  const file = options.config ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  const config = file === undefined ? undefined : await readFileWith(file, readConfig);
  const levels = new Map([...Object.entries(config?.rules ?? {}), ...(options.rule ?? []).map(readFlag)]);
  const failOn = options.failOn ?? config?.failOn ?? 'error';
  const rerank = (finding: Finding) => {
    const level = levels.get(finding.rule);
    return level === undefined || level === 'off' ? finding : { ...finding, severity: level };
  };
  return {
    rules: RULES.filter(({ id }) => levels.get(id) !== 'off'),
    rank: (findings) => findings.map(rerank).sort(bySeverity),
    fails: ({ severity }) => failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn),
  };
}
