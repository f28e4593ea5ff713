import type { Clause } from './clauses.ts';
import type { Term } from './lexicon.ts';
import { withSense, type Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';

/** The nouns that the verb acts on: those before the first preposition that follows one. */
function objectsOf({ terms }: Clause): Term[] {
  const objects: Term[] = [];
  for (const term of terms) {
    if (term.isNoun) objects.push(term);
    else if (term.senses.has('preposition') || term.senses.has('relative')) break;
  }
  return objects;
}

/** The terms that make a clause grave, `false` where it is plainly slight. */
function gravityOf(clause: Clause): Term[] | false | undefined {
  const { verb } = clause;
  if (!verb) return undefined;
  const objects = objectsOf(clause);
  const head = objects.findLast((term) => term.senses.size > 1 || !term.senses.has('noun'));
  const isSlight =
    !!head &&
    (head.senses.has('slight') || head.senses.has('tally') || head.senses.has('facts')) &&
    !head.senses.has('deal');
  const deal = isSlight ? undefined : withSense(objects, 'deal');
  const speech = isSlight ? undefined : withSense(objects, 'speech');
  const inSlight = !!withSense(clause.terms, 'slight');
  switch (verb.act) {
    case 'send':
      return [verb];
    case 'destroy':
      return head?.senses.has('slight') ? false : [verb];
    case 'submit':
    case 'do': {
      const object = deal ?? speech ?? objects.find((term) => term.act === 'send');
      return object ? [verb, object] : undefined;
    }
    case 'create': {
      const object = deal ?? speech;
      return object && !inSlight ? [verb, object] : undefined;
    }
    case 'remove': {
      const object = deal ?? (isSlight ? undefined : withSense(objects, 'vital'));
      return object && !inSlight ? [verb, object] : undefined;
    }
    case 'prepare':
    case 'view':
      return false;
    default:
      return undefined;
  }
}

/** "Nothing is sent", "without placing the order". */
function denial({ clauses }: Reading): Term | undefined {
  for (const { denied } of clauses) {
    const term = denied
      .slice(0, 5)
      .find(({ act, senses }) => act === 'send' || act === 'submit' || senses.has('deal'));
    if (term) return term;
  }
  return undefined;
}

export function inferConsequential(reading: Reading, readOnly: Inference): Inference {
  if (readOnly.value) return { ...readOnly, value: false };
  const { name, lead, clauses, terms } = reading;
  const [named, described] = [gravityOf(name), gravityOf(lead)];
  const reversible = withSense(terms, 'reversible');
  if (reversible) return says(false, 'description', reversible);
  const draft = withSense(name.terms, 'prepare');
  if (draft && name.verb?.act !== 'send' && name.verb?.act !== 'submit') return says(false, 'name', draft);
  const isDoubleSend = name.verb?.act === 'send' && lead.verb?.act === 'send';
  const denied = isDoubleSend || name.verb?.act === 'destroy' ? undefined : denial(reading);
  if (denied) return { value: false, because: `the description denies “${denied.text}”` };
  for (const clause of clauses) {
    const final = withSense(clause.terms, 'final');
    if (final && readOnly.value === false) return says(true, 'description', final);
  }
  if (named && described !== false) return says(true, 'name', ...named);
  if (described && (named !== false || name.verb?.act === 'prepare'))
    return says(true, 'description', ...described);
  for (const clause of clauses) {
    const isOwn = clause.sentence === 0 || clause.verb?.form === 'inflected';
    const grave =
      clause !== lead &&
      isOwn &&
      (named || named === undefined || name.verb?.act === 'prepare') &&
      gravityOf(clause);
    if (grave) return says(true, 'description', ...grave);
  }
  if (named || readOnly.value === undefined) return UNCLEAR;
  return { ...readOnly, value: false };
}
