import type { Call } from '../model/call.ts';
import { toolIdentity, type Tool } from '../model/tool.ts';
import type { Finding } from './rule.ts';

/** The calls that showed one kind of fault, oldest first. */
type Witnesses = Map<Call, Finding[]>;

/**
 * Findings from behaviour, by tool. They last as long as their call is in the log, also across a
 * reload, unless the tool has since been given other annotations.
 */
export class Observations {
  readonly #byCall = new Map<Call, Finding[]>();
  /** By the tool's identity, then by its annotations and the kind of fault. */
  readonly #byTool = new Map<string, Map<string, Witnesses>>();

  ofCall(call: Call): Finding[] {
    return this.#byCall.get(call) ?? [];
  }

  /** One call speaks for all that showed the same fault. */
  ofTool(tool: Tool): Finding[] {
    const faults = this.#byTool.size > 0 && this.#byTool.get(toolIdentity(tool));
    if (!faults) return [];
    const annotations = annotationsKey(tool);
    return [...faults].flatMap(([key, witnesses]) =>
      key.startsWith(annotations) ? firstOf(witnesses).map((finding) => ({ ...finding, tool })) : [],
    );
  }

  ofToolsOtherThan(tools: readonly Tool[]): Finding[] {
    if (this.#byTool.size === 0) return [];
    const live = new Set(tools.map(toolIdentity));
    return [...this.#byTool].flatMap(([identity, faults]) =>
      live.has(identity) ? [] : [...faults.values()].flatMap(firstOf),
    );
  }

  /** Returns whether anything that can be read here changed. */
  set(call: Call, findings: Finding[]): boolean {
    const earlier = this.ofCall(call);
    if (earlier.length === 0 && findings.length === 0) return false;
    const identity = toolIdentity(call.tool);
    const faults = this.#byTool.get(identity) ?? new Map<string, Witnesses>();
    const keyOf = ({ rule, severity }: Finding) => `${annotationsKey(call.tool)}${rule} ${severity}`;
    for (const key of new Set([...earlier, ...findings].map(keyOf))) {
      const witnesses = faults.get(key) ?? new Map<Call, Finding[]>();
      const shown = findings.filter((finding) => keyOf(finding) === key);
      setUnlessEmpty(witnesses, call, shown, shown.length);
      setUnlessEmpty(faults, key, witnesses, witnesses.size);
    }
    setUnlessEmpty(this.#byTool, identity, faults, faults.size);
    setUnlessEmpty(this.#byCall, call, findings, findings.length);
    return true;
  }
}

const annotationsKey = (tool: Tool) => `${JSON.stringify(tool.definition.annotations)}\n`;
const firstOf = (witnesses: Witnesses) => witnesses.values().next().value ?? [];

function setUnlessEmpty<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, size: number): void {
  if (size > 0) map.set(key, value);
  else map.delete(key);
}
