import { batch, computed, signal, type Signal } from '@preact/signals';
import { printValue, unfinishedIn, type FormValue } from '../../src/form/form-value.ts';
import { faultIn, positionIn } from '../../src/form/json-text.ts';
import { rootOf } from '../../src/form/shape.ts';
import { startingArguments } from '../../src/form/starting-value.ts';
import { isDeeperThan, parseJson, pointerKeys, type JsonObject } from '../../src/model/json.ts';
import { toolIdentity, type Tool } from '../../src/model/tool.ts';
import { LIMITS } from '../../src/protocol/limits.ts';

/** One tool's arguments. The text is what is sent; the form is another way to write it. */
export class Arguments {
  readonly text = signal('');
  #start = '';
  #root: JsonObject | undefined;
  /** The form's last edit. It knows of unfinished fields, which cannot be read back from the text. */
  readonly #edit = signal<{ text: string; value: FormValue } | undefined>(undefined);
  readonly #edited = computed(() =>
    this.#edit.value?.text === this.text.value ? this.#edit.value : undefined,
  );

  /** The place where the text stops being JSON that can be sent. */
  readonly fault = computed(() => faultIn(this.text.value));
  readonly unfinished = computed(() => (this.#edited.value ? unfinishedIn(this.#edited.value.value) : []));

  /** Why nothing can be sent, not even by "Run anyway". */
  readonly obstacle = computed(() => {
    const [field] = this.unfinished.value;
    if (field) return `"${pointerKeys(field.pointer).join('.')}": ${field.message}`;
    const fault = this.fault.value;
    return fault && `${positionIn(this.text.value, fault.from)}: ${fault.message}`;
  });

  /** What the form shows, or `undefined` where only the JSON tab can. */
  readonly value = computed((): FormValue | undefined => {
    if (this.#edited.value) return this.#edited.value.value;
    const value = this.fault.value ? undefined : parseJson(this.text.value);
    return isDeeperThan(value, LIMITS.schemaDepth) ? undefined : value;
  });

  constructor(root: JsonObject) {
    this.follow(root);
  }

  readonly update = (change: (old: FormValue | undefined) => FormValue | undefined): void => {
    const changed = change(this.value.peek());
    const value = changed === undefined ? {} : changed;
    const text = printValue(value);
    batch(() => {
      this.#edit.value = { text, value };
      this.text.value = text;
    });
  };

  /** Arguments that the user has not changed follow the schema when it does. */
  follow(root: JsonObject): void {
    if (root === this.#root) return;
    const isUntouched = this.text.peek() === this.#start;
    this.#root = root;
    this.#start = printValue(startingArguments(root));
    if (isUntouched) this.reset();
  }

  reset(): void {
    this.#edit.value = undefined;
    this.text.value = this.#start;
  }
}

const byTool = new Map<string, Arguments>();

/** They outlast selections and reloads, in memory only. */
export function argumentsFor(tool: Tool): Arguments {
  const args = byTool.get(toolIdentity(tool)) ?? new Arguments(rootOf(tool.definition.inputSchema));
  byTool.set(toolIdentity(tool), args);
  return args;
}

/** A tool's arguments as JSON text. Set it to load a call into the runner. */
export function argumentsOf(tool: Tool): Signal<string> {
  return argumentsFor(tool).text;
}
