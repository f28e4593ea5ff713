import { distance } from 'fastest-levenshtein';

const bare = (word: string) => word.toLowerCase().replace(/[\s_-]/g, '');

/** Makes a search for the one of `words` that a key misspells, by its case, its separators or a slip or two. */
export function spellChecker<Word extends string>(words: Iterable<Word>): (key: string) => Word | undefined {
  const spellings = new Map([...words].map((word) => [bare(word), word]));
  return (key) => {
    if (key.length > 40) return undefined;
    const given = bare(key);
    // Short words are one slip from too many others.
    const slips = given.length < 6 ? 0 : given.length < 8 ? 1 : 2;
    let best = spellings.get(given);
    let fewest = best ? 0 : slips + 1;
    for (const [spelling, word] of spellings) {
      const apart = Math.abs(spelling.length - given.length) < fewest ? distance(spelling, given) : fewest;
      if (apart < fewest) [best, fewest] = [word, apart];
    }
    return best;
  };
}
