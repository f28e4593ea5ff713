// Records all that a page can see of WebMCP in ordinary use. The record must not depend on the extension.
window.probe = (async () => {
  const seen = [];
  const note = (...facts) => seen.push(facts.join(' '));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  addEventListener('message', () => note('message'));
  addEventListener('unhandledrejection', ({ reason }) => note('unhandled', reason.name, reason.message));
  addEventListener('securitypolicyviolation', () => note('violation'));
  await new Promise((resolve) => (window.start = resolve));

  note(Reflect.ownKeys(window).map(String).sort(), Reflect.ownKeys(document), Reflect.ownKeys(navigator));
  note(
    'modelContext' in document,
    'modelContext' in navigator,
    document instanceof Node,
    document.childNodes.length,
  );
  note(
    Object.getPrototypeOf(Navigator.prototype) === Object.prototype,
    Error.stackTraceLimit,
    'prepareStackTrace' in Error,
  );
  const context = document.modelContext;
  if (!context) return seen;

  const { registerTool } = context;
  note(
    registerTool.name,
    registerTool.length,
    'prototype' in registerTool,
    'unregisterTool' in context,
    Reflect.ownKeys(context),
  );
  note(JSON.stringify(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(context))));
  for (const type of ['toolchange', 'toolactivated', 'toolcancel'])
    context.addEventListener(type, () => note(type));
  const settle = (what, promise) =>
    promise.then(
      (value) => note(what, value),
      (error) => note(what, error.name, error.message),
    );

  class Counter {
    #count = 0;
    description = 'Counts.';
    get name() {
      note('read name', ++this.#count);
      return 'counter';
    }
    execute(input, ...rest) {
      note('this', this, JSON.stringify(input), Reflect.ownKeys(input), rest.length);
      /(earlier)/.test('earlier');
      document.cookie = 'counted=1';
      note('last match', RegExp.$1);
      return 'counted';
    }
  }
  const tool = (name, execute) => Object.freeze({ name, description: 'A tool.', execute });
  const view = new AbortController();
  const registrations = [
    () => context.registerTool(new Counter()),
    () =>
      context.registerTool(
        tool('frozen', async () => ({ frozen: true })),
        { signal: view.signal },
      ),
    () =>
      context.registerTool(
        tool('throws', () => {
          throw new Error('at once');
        }),
      ),
    () => context.registerTool(tool('rejects', () => Promise.reject(new Error('later')))),
    () => context.registerTool(tool('frozen', () => 'duplicate')),
    () => context.registerTool({ name: 'no_execute', description: 'A tool.' }),
    () => context.registerTool(null),
    () =>
      registerTool.call(
        {},
        tool('detached', () => 1),
      ),
  ];
  for (const register of registrations) {
    /(earlier)/.test('earlier');
    const settled = settle('registered', register());
    note('returned', RegExp.$1);
    await settled;
    await pause();
  }
  void context.registerTool(tool('bad name', () => 1));
  await pause();
  for (const listed of await context.getTools()) {
    await settle(listed.name, context.executeTool(listed, { a: 1 }));
    await pause();
  }
  view.abort();
  await pause();
  note((await context.getTools()).map(({ name }) => name));
  return seen;
})();
