/** Definitions that differ in name, wording and schema. It is also run in pages, so it uses nothing outside itself. */
export function makeDefinitions(count) {
  const verbs = ['search', 'list', 'create', 'delete', 'get', 'update', 'send', 'book'];
  const nouns = [
    'orders',
    'reviews',
    'invoices',
    'rooms',
    'messages',
    'tickets',
    'playlists',
    'parcels',
    'recipes',
  ];
  const types = [
    { type: 'string' },
    { type: 'integer', minimum: 0 },
    { type: 'boolean' },
    { enum: ['new', 'old'] },
  ];
  return Array.from({ length: count }, (_, index) => {
    const [verb, noun] = [verbs[index % verbs.length], nouns[index % nouns.length]];
    const fields = Array.from({ length: 1 + (index % 5) }, (_, field) => [
      `${nouns[(index + field) % nouns.length]}_${index}`,
      { ...types[(index + field) % types.length], description: `Value ${field} for branch ${index}.` },
    ]);
    return {
      name: `${verb}_${noun}_${index}`,
      description: `${verb} the ${noun} of branch ${index}. Use it when the user asks about ${nouns[(index * 7) % 9]} in region ${index % 97}.`,
      inputSchema: { type: 'object', properties: Object.fromEntries(fields), required: [fields[0][0]] },
      annotations: index % 3 === 0 ? { readOnlyHint: true } : undefined,
    };
  });
}
