// A stand-in for Chrome 160's API, written from its release notes and the types in webmcp-types.
(() => {
  const registrations = new Map();
  const behindHandle = new WeakMap();
  const copy = (value) => (value === undefined ? null : JSON.parse(JSON.stringify(value)));

  class Tool {
    constructor(registration) {
      behindHandle.set(this, registration);
    }
    get source() {
      return window;
    }
    get origin() {
      return location.origin;
    }
  }
  for (const key of ['name', 'title', 'description', 'inputSchema', 'outputSchema', 'annotations']) {
    Object.defineProperty(Tool.prototype, key, {
      get() {
        return behindHandle.get(this)[key];
      },
    });
  }

  class ModelContext extends EventTarget {
    async registerTool(tool, { signal } = {}) {
      const { name, title = '', description, execute } = tool;
      if (registrations.has(name)) throw new DOMException('Duplicate tool name', 'InvalidStateError');
      const [inputSchema, outputSchema, annotations] = [
        tool.inputSchema,
        tool.outputSchema,
        tool.annotations,
      ].map(copy);
      registrations.set(name, { name, title, description, execute, inputSchema, outputSchema, annotations });
      const changed = () => setTimeout(() => this.dispatchEvent(new Event('toolchange')));
      signal?.addEventListener('abort', () => registrations.delete(name) && changed());
      changed();
    }

    waitForToolsUntil() {}

    async getTools() {
      return [...registrations.values()].map((registration) => new Tool(registration));
    }

    async executeTool(tool, input = {}, { signal } = {}) {
      const registration = behindHandle.get(tool);
      if (!registration || typeof input !== 'object') throw new TypeError('Expected a Tool and an object');
      if (registrations.get(registration.name) !== registration)
        throw new DOMException('Stale tool', 'UnknownError');
      const { execute } = registration;
      return new Promise((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason));
        (async () => execute(copy(input), { signal: signal ?? new AbortController().signal }))().then(
          (value) => resolve(typeof value === 'string' ? value : JSON.stringify(value)),
          () => reject(new DOMException('The invocation failed', 'UnknownError')),
        );
      });
    }
  }

  const context = new ModelContext();
  Object.defineProperty(Document.prototype, 'modelContext', { configurable: true, get: () => context });
})();
