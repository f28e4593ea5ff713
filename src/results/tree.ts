import type { Json, JsonObject } from '../model/json.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Located } from './search.ts';
import { isContainer, kindOf, preview, walk, type ValueKind } from './values.ts';

export interface Row {
  id: number;
  /** Counts from 1. */
  level: number;
  /** A key, an index or a path. Absent for a range, and for a lone value. */
  label?: string;
  text: string;
  kind: ValueKind | 'range';
  /** Absent where there is nothing to unfold. */
  isOpen?: boolean;
}

export interface Branch extends Located {
  label?: string;
  /** In place of the value's preview. */
  text?: string;
}

interface Node extends Branch {
  row: Row;
  /** The members, or characters, that this node stands for. */
  from: number;
  to: number;
  keys?: string[];
  children?: Node[];
}

export interface TreeSize {
  /** How many rows are unfolded at first. */
  rows: number;
  /** A longer string is folded. */
  characters: number;
}

/** Beyond these, members and text are grouped in ranges, so that no click draws more than a page or two. */
const MEMBERS = { perRow: 1, perRange: 100 };
const CHARACTERS = { perRow: 1_000, perRange: 10_000 };
const RANGES_PER_RANGE = 10;

/** The rows of a folding tree. Only what has been unfolded is ever looked at. */
export class Tree {
  readonly #nodes: Node[] = [];
  readonly #roots: Node[];
  readonly #size: TreeSize;

  /** One branch without a label is shown by its members. */
  constructor(branches: Branch[], size: TreeSize) {
    this.#size = size;
    const roots = branches.map((branch) => this.#nodeOf(branch, branch.label === undefined ? 0 : 1));
    const [root] = roots;
    const isHeadless = root?.row.level === 0 && root.row.isOpen !== undefined;
    if (root && !isHeadless) root.row.level = 1;
    this.#roots = isHeadless ? this.#childrenOf(root) : roots;
    this.#unfold();
  }

  rows(): Row[] {
    const rows: Row[] = [];
    for (const root of this.#roots) {
      walk(root, (node) => {
        rows.push({ ...node.row });
        return node.row.isOpen ? this.#childrenOf(node).values() : undefined;
      });
    }
    return rows;
  }

  toggle(id: number): void {
    const row = this.#nodes[id]?.row;
    if (row?.isOpen !== undefined) row.isOpen = !row.isOpen;
  }

  /** A range stands for the whole that it is part of. */
  at(id: number): Located | undefined {
    return this.#nodes[id];
  }

  /** Level by level, for as long as the rows last. Of ranges, only the first. */
  #unfold(): void {
    const queue = [...this.#roots];
    for (const node of queue) {
      const isWanted = node.row.kind === 'range' ? node.from === 0 : node.row.kind === 'container';
      if (!isWanted || node.row.isOpen === undefined) continue;
      if (queue.length + this.#childrenOf(node).length > this.#size.rows) continue;
      node.row.isOpen = true;
      queue.push(...this.#childrenOf(node));
    }
  }

  #add(node: Omit<Node, 'row'>, row: Omit<Row, 'id'>): Node {
    const added = { ...node, row: { ...row, id: this.#nodes.length } };
    this.#nodes.push(added);
    return added;
  }

  #nodeOf(branch: Branch, level: number): Node {
    const { value, label } = branch;
    const isString = typeof value === 'string';
    const keys = isContainer(value) && !Array.isArray(value) ? Object.keys(value) : undefined;
    const to = (keys ?? (isString || Array.isArray(value) ? value : [])).length;
    const folds = to > (isString ? this.#size.characters : 0);
    const text = isString && !folds ? `"${value}"` : (branch.text ?? preview(value));
    const row = { level, label, text, kind: kindOf(value), isOpen: folds ? false : undefined };
    return this.#add({ ...branch, keys, from: 0, to }, row);
  }

  #childrenOf(node: Node): Node[] {
    if (node.children) return node.children;
    const { value, place, keys, from, to } = node;
    const level = node.row.level + 1;
    const { perRow, perRange } = typeof value === 'string' ? CHARACTERS : MEMBERS;
    // In a result that is shown whole, ranges would only be in the way.
    const isListed = to - from <= perRange || to <= this.#size.rows;
    let step = isListed ? perRow : perRange;
    while (!isListed && step * RANGES_PER_RANGE < to - from) step *= RANGES_PER_RANGE;

    const childAt = (start: number): Node => {
      const part = { value, place, keys, from: start, to: Math.min(start + step, to) };
      if (step > perRow) {
        return this.#add(part, { level, kind: 'range', text: `[${start} … ${part.to - 1}]`, isOpen: false });
      }
      if (typeof value === 'string') {
        return this.#add(part, { level, kind: 'string', text: pieceOf(value, start, part.to) });
      }
      const key = keys?.[start] ?? start;
      const member = { place: { parent: place, key }, value: (value as JsonObject)[key] as Json };
      return this.#nodeOf({ ...member, label: excerpt(String(key), 200) || '""' }, level);
    };
    const length = Math.ceil((to - from) / step);
    return (node.children = Array.from({ length }, (_, index) => childAt(from + index * step)));
  }
}

/** Never parts the two halves of a character. */
function pieceOf(text: string, from: number, to: number): string {
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);
  return text.slice(whole(from), whole(to));
}
