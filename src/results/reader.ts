import { isDeeperThan, type Json } from '../model/json.ts';
import { LIMITS } from '../protocol/limits.ts';
import { compare, type Comparison } from './compare.ts';
import { parseHead } from './head.ts';
import { patternOf, search, type Located } from './search.ts';
import { Tree, type Branch, type Row, type TreeSize } from './tree.ts';
import { unwrapResult, type Unwrapped, type Wrapping } from './unwrap.ts';
import { parseExactly, pathOf, preview, shortPathOf } from './values.ts';

export interface Source {
  text: string;
  isJson: boolean;
  /** The text is only the start of the whole. */
  isCut: boolean;
  unwraps: boolean;
}

export interface View {
  rows: Row[];
  /** Absent without a search. */
  matches?: { shown: number; count: number };
}

const SMALL_CHARACTERS = 30_000;
const SMALL: TreeSize = { rows: 1_000, characters: SMALL_CHARACTERS };
const LARGE: TreeSize = { rows: 160, characters: 160 };
const CONTEXT = 40;

function read({ text, isJson, isCut, unwraps }: Source): Unwrapped {
  const parse = (json: string) => (isCut ? (parseExactly(json) ?? parseHead(json)) : parseExactly(json));
  if (unwraps) return unwrapResult(text, isJson, parse);
  const parsed = isJson ? parse(text) : undefined;
  return { value: parsed === undefined ? text : parsed, wrappings: [], images: [] };
}

function matchBranch(match: Located, query: string): Branch {
  const { value, place } = match;
  const at = typeof value === 'string' ? value.search(patternOf(query)) : -1;
  const text = at > CONTEXT ? preview(`…${(value as string).slice(at - CONTEXT)}`) : undefined;
  return { ...match, label: shortPathOf(place) || '(root)', text };
}

/** Holds one parsed result and answers with little, so that a large one can stay in a worker. */
export class ResultReader {
  protected result: Unwrapped = { value: null, wrappings: [], images: [] };
  #source: Source = { text: 'null', isJson: true, isCut: false, unwraps: false };
  #size = SMALL;
  #whole = new Tree([], SMALL);
  #shown = this.#whole;
  #matches: View['matches'];

  open(source: Source): Wrapping[] {
    this.#source = source;
    this.result = read(source);
    const imageCharacters = this.result.images.reduce((sum, { data }) => sum + data.length, 0);
    this.#size = source.text.length - imageCharacters <= SMALL_CHARACTERS ? SMALL : LARGE;
    this.#whole = new Tree([{ place: undefined, value: this.result.value }], this.#size);
    return this.result.wrappings;
  }

  /** Shows the matches of a query, or without one the whole tree as it was left. */
  show(query: string): View {
    const found = query ? search(this.result.value, query) : undefined;
    const branches = found?.matches.map((match) => matchBranch(match, query));
    this.#shown = branches ? new Tree(branches, { ...this.#size, rows: 0 }) : this.#whole;
    this.#matches = found && { shown: found.matches.length, count: found.count };
    return this.#view();
  }

  toggle(id: number): View {
    this.#shown.toggle(id);
    return this.#view();
  }

  /** A row's value, or without a row the whole: a string as it is, all else as JSON. */
  textOf(id?: number): string {
    const { value }: { value: Json } = (id !== undefined && this.#shown.at(id)) || this.result;
    if (typeof value === 'string') return value;
    // Indentation grows with the square of the depth.
    return JSON.stringify(value, undefined, isDeeperThan(value, LIMITS.schemaDepth) ? 0 : 2);
  }

  pathOf(id: number): string {
    return pathOf(this.#shown.at(id)?.place);
  }

  compareWith(earlier: Source): Comparison {
    const comparable = ({ value, images }: Unwrapped) => (images.length > 0 ? { value, images } : value);
    const comparison = compare(comparable(read(earlier)), comparable(this.result));
    if (comparison.count > 0 || earlier.text === this.#source.text) return comparison;
    // The same load may come in wrappings that differ.
    const asReturned = (source: Source) => read({ ...source, unwraps: false }).value;
    return compare(asReturned(earlier), asReturned(this.#source));
  }

  #view(): View {
    return { rows: this.#shown.rows(), matches: this.#matches };
  }
}
