import { readingOf } from '../../inference/reading.ts';
import type { Tool, ToolDefinition } from '../../model/tool.ts';
import { excerpt, showValue } from '../../text/excerpt.ts';
import type { PageReport, PageRule } from '../rule.ts';
import { byFrame } from './by-frame.ts';

const SYNONYMS = new Map(
  [
    'get fetch retrieve read',
    'search find lookup query',
    'create add new',
    'update edit modify change',
    'delete erase destroy',
  ].flatMap((group) => group.split(' ').map((verb) => [verb, group] as const)),
);

/** Equal for `find_posts`, `searchPosts` and `posts.search`. */
function nameKey(definition: ToolDefinition): string {
  const { name, nameWords } = readingOf(definition);
  const verb = name.verb?.text ?? '';
  const others = nameWords.filter((word) => word !== verb);
  return others.length === 0 && !verb ? definition.name : `${SYNONYMS.get(verb) ?? verb}:${others.join(' ')}`;
}

/** Equal for descriptions that differ only in case and the last full stop. */
function descriptionKey({ description }: ToolDefinition): string {
  const text = description.trim().toLowerCase();
  return text.endsWith('.') || text.endsWith('。') ? text.slice(0, -1) : text;
}

function overlapOf(tool: Tool, other: Tool, isSameDescription: boolean): PageReport {
  const otherName = showValue(other.definition.name);
  return isSameDescription
    ? {
        tool,
        message: `This tool has the same description as ${otherName}.`,
        evidence: [excerpt(tool.definition.description)],
        fix: 'Merge the two, or say in each description when it is the right one.',
      }
    : {
        tool,
        severity: 'info',
        message: `This name means the same as ${otherName}.`,
        fix: 'Merge the two, or name each for what sets it apart.',
      };
}

const search = { name: 'search_posts', description: 'Finds the posts that match a keyword.' };

export const toolsOverlap: PageRule = {
  id: 'tools-overlap',
  scope: 'page',
  severity: 'warning',
  summary: 'Two tools of one frame have the same description, or names that mean the same.',
  reason: 'An agent that cannot tell two tools apart picks one at random.',
  *check({ tools }) {
    for (const group of byFrame(tools)) {
      const byDescription = new Map<string, Tool>();
      const byName = new Map<string, Tool>();
      for (const tool of group) {
        const description = descriptionKey(tool.definition);
        const name = nameKey(tool.definition);
        const twin = byDescription.get(description);
        const other = twin ?? byName.get(name);
        if (!twin && description) byDescription.set(description, tool);
        if (!byName.has(name)) byName.set(name, tool);
        yield other && overlapOf(tool, other, other === twin);
      }
    }
  },
  examples: {
    fires: [
      { note: 'one description', tools: [search, { ...search, name: 'filter_articles' }] },
      {
        note: 'synonyms',
        tools: [search, { name: 'findPosts', description: 'Looks for posts by their title.' }],
      },
    ],
    passes: [
      {
        note: 'one post and many',
        tools: [
          { name: 'get_post', description: 'Returns one post.' },
          { name: 'get_posts', description: 'Returns all posts.' },
        ],
      },
    ],
  },
};
