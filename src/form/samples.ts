import type { JsonObject } from '../model/json.ts';
import { patternSample } from './pattern-sample.ts';

const LONGEST_SAMPLE = 1_000;

/** Addresses are those set aside for examples, so a tool that gets one reaches nobody. */
const FORMAT_SAMPLES = new Map(
  Object.entries({
    date: '2030-01-31',
    time: '09:30:00Z',
    'date-time': '2030-01-31T09:30:00Z',
    duration: 'PT1H',
    email: 'user@example.com',
    hostname: 'example.com',
    ipv4: '192.0.2.1',
    ipv6: '2001:db8::1',
    uri: 'https://example.com/',
    url: 'https://example.com/',
    uuid: '00000000-0000-4000-8000-000000000000',
  }),
);

export function formatSample({ format }: JsonObject): string | undefined {
  return typeof format === 'string' ? FORMAT_SAMPLES.get(format) : undefined;
}

export function numberAt(schema: JsonObject, keyword: string): number | undefined {
  const value = schema[keyword];
  return typeof value === 'number' ? value : undefined;
}

/** `wanted`, or as little more as the format, the pattern and the lengths demand. */
export function sampleString(schema: JsonObject, wanted: string): string {
  const shortest = Math.min(numberAt(schema, 'minLength') ?? 0, LONGEST_SAMPLE);
  const { pattern } = schema;
  const ofPattern =
    typeof pattern === 'string' ? patternSample(pattern, Math.max(shortest, wanted ? 1 : 0)) : undefined;
  return (
    formatSample(schema) ?? ofPattern ?? wanted.padEnd(shortest, 'x').slice(0, numberAt(schema, 'maxLength'))
  );
}

/** The allowed number that is nearest to 0, and whole if it can be. */
export function sampleNumber(schema: JsonObject): number {
  const above = numberAt(schema, 'exclusiveMinimum') ?? -Infinity;
  const below = numberAt(schema, 'exclusiveMaximum') ?? Infinity;
  const low = Math.max(numberAt(schema, 'minimum') ?? -Infinity, above);
  const high = Math.min(numberAt(schema, 'maximum') ?? Infinity, below);
  const step = numberAt(schema, 'multipleOf') || 1;
  const nearest = Math.round(Math.min(Math.max(0, low), high) / step);
  const multiples = [0, 1, -1, 2, -2].map((away) => (nearest + away) * step);
  const candidates = multiples.map((n) => (Number.isInteger(n) ? n : Number(n.toPrecision(15))));
  const fits = (n: number) => n >= low && n <= high && n > above && n < below;
  const whole = schema.type === 'integer' ? candidates.filter(Number.isInteger) : candidates;
  return [...whole, (low + high) / 2, low, high].find(fits) || 0;
}
