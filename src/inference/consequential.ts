import { is, isInformation, withSense, type Clause } from './grammar/clause.ts';
import type { Term } from './lexicon.ts';
import type { Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The terms that make a clause grave, `false` where it is plainly slight, `undefined` where it is silent. */
type Gravity = Term[] | false | undefined;

const DENIAL_REACH = 5;

/** The nouns that the verb acts on, the head last. A place or a purpose is not among them. */
function objectsOf({ terms }: Clause, verbPlace: Vocabulary['verbPlace']): Term[] {
  if (verbPlace !== 'first') return terms.filter((term) => term.isNoun).slice(-2);

  const end = terms.findIndex((term) => is(term, 'preposition') || is(term, 'relative'));
  return terms.slice(0, end === -1 ? undefined : end).filter((term) => term.isNoun);
}

function gravityOf(clause: Clause, verbPlace: Vocabulary['verbPlace'] = 'first'): Gravity {
  const { verb } = clause;
  if (!verb) return undefined;
  const objects = objectsOf(clause, verbPlace);
  const head = objects.findLast((term) => term.senses.size > 1 || !is(term, 'noun'));
  const isCommitment = (term: Term | undefined) => is(term, 'deal') || is(term, 'speech');
  const isSlight = !isCommitment(head) && (is(head, 'slight') || isInformation(head));
  const commitment = isSlight ? undefined : objects.findLast(isCommitment);
  const staysLocal = withSense(clause.terms, 'slight');
  switch (verb.act) {
    case 'send':
      return [verb];
    case 'destroy':
      return is(head, 'slight') ? false : [verb];
    case 'submit':
      return commitment ? [verb, commitment] : is(head, 'slight') ? false : [verb];
    case 'settle':
    case 'do':
      return commitment && [verb, commitment];
    case 'create':
      return commitment && commitment === head && !staysLocal ? [verb, commitment] : undefined;
    case 'remove': {
      const loss = commitment ?? (is(head, 'vital') ? head : undefined);
      return loss && !staysLocal ? [verb, loss] : undefined;
    }
    case 'prepare':
    case 'view':
      return false;
    default:
      return undefined;
  }
}

/** "Nothing is sent", "without placing the order". */
function denialIn({ clauses }: Reading): Term | undefined {
  const commits = (term: Term, index: number, terms: Term[]) =>
    index < DENIAL_REACH &&
    (is(term, 'deal') ||
      ((term.act === 'send' || term.act === 'submit') && !is(terms[index - 1], 'article')));
  return clauses.find(({ denied }) => denied.some(commits))?.denied.find(commits);
}

/** What shows that the tool stops short of the deed that its words suggest. */
function reprieveOf(reading: Reading, isSaidTwice: boolean): Inference | undefined {
  const { name, lead, clauses } = reading;
  for (const { terms } of clauses) {
    const reversible = withSense(terms, 'reversible');
    if (reversible) return says(false, 'description', reversible);
  }
  const act = name.verb?.act ?? lead.verb?.act;
  if (act === 'destroy' || (isSaidTwice && act !== 'create')) return undefined;
  const draft = withSense(name.terms, 'draft') ?? withSense(lead.terms, 'draft');
  if (draft && act !== 'send' && lead.verb?.act !== 'send') return says(false, 'definition', draft);
  const denied = denialIn(reading);
  const isOtherDeed = isSaidTwice && !!withSense(name.terms, 'deal') && denied?.act === 'send';
  return denied && !isOtherDeed
    ? { value: false, because: `the description denies "${denied.text}"` }
    : undefined;
}

export function inferConsequential(reading: Reading, readOnly: Inference): Inference {
  if (readOnly.value) return { ...readOnly, value: false };
  const { name, lead, clauses, lexicon } = reading;
  const { verbPlace } = lexicon.vocabulary;
  const named = gravityOf(name);
  const described = gravityOf(lead, verbPlace);
  const reprieve = reprieveOf(reading, Boolean(named && described));
  if (reprieve) return reprieve;

  const isDoubtful =
    described === false ||
    (name.verb?.isNoun && lead.verb?.act === 'change' && !lead.verb.isGuess && !lead.verb.isNoun);
  if (named && !isDoubtful) return says(true, 'name', ...named);
  // `start_checkout` may well finish it; `delete_filter` stays slight in any words.
  const mayBeGrave = named !== false || name.verb?.act === 'prepare';
  for (const clause of clauses) {
    const final = readOnly.value === false && withSense(clause.terms, 'final');
    if (final) return says(true, 'description', final);

    const grave = mayBeGrave && clause.isOwn && gravityOf(clause, verbPlace);
    if (grave) return says(true, 'description', ...grave);
  }
  return named || readOnly.value === undefined ? UNCLEAR : { value: false };
}
