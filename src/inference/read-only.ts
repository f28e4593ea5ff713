import type { Clause } from './clauses.ts';
import { withSense, type Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';

type Effect = 'reads' | 'writes' | 'shows' | undefined;

function effectOf({ verb, terms }: Clause): Effect {
  if (!verb?.act) return undefined;
  if (verb.act === 'read') return 'reads';
  if (verb.act === 'view') return 'shows';
  if (verb.act !== 'do') return 'writes';
  // "Run a search", "generate a summary".
  const object = terms.find((term) => term.act || term.isNoun);
  return object && (object.act === 'read' || object.senses.has('facts')) ? 'reads' : undefined;
}

/** A later clause in which the tool, and not the agent, changes something: "… and marks them as read". */
function sideEffect({ clauses, lead }: Reading): Clause | undefined {
  return clauses.find(
    (clause) =>
      clause !== lead &&
      effectOf(clause) === 'writes' &&
      !clause.verb?.isGuess &&
      (clause.sentence === 0 ||
        (clause.verb?.form === 'inflected' && !!clause.terms[0]?.senses.has('article'))),
  );
}

const information = ({ terms }: Clause) => withSense(terms, 'facts') ?? withSense(terms, 'tally');

export function inferReadOnly(reading: Reading): Inference {
  const { name, lead, clauses, terms } = reading;
  const [named, described] = [effectOf(name), effectOf(lead)];
  const nameIsSure = !!name.verb && !name.verb.isNoun;
  const claim = withSense(terms, 'harmless');

  if (named === 'writes' && described === 'writes') return says(false, 'name', name.verb);
  if (claim && !(named === 'writes' && nameIsSure && described !== 'reads'))
    return says(true, 'description', claim);
  if (named === 'writes') {
    if (described === 'reads') {
      const effect = sideEffect(reading);
      if (effect) return says(false, 'description', effect.verb);
      if (!nameIsSure) return says(true, 'description', lead.verb);
    }
    const last = name.terms.at(-1);
    const isNounPhrase = !nameIsSure && (!last || last.senses.has('facts') || last.senses.has('tally'));
    if (!isNounPhrase) return says(false, 'name', name.verb);
    return last && !described ? says(true, 'name', last) : UNCLEAR;
  }
  if (described === 'writes' && !(lead.verb?.isGuess && (named || information(name)))) {
    if (named === 'shows') return UNCLEAR;
    if (named !== 'reads') return says(false, 'description', lead.verb);
    const isGrave =
      lead.verb?.act === 'destroy' || lead.verb?.act === 'remove' || lead.verb?.act === 'change';
    if (isGrave && !lead.verb?.isNoun) return says(false, 'description', lead.verb);
    if (!nameIsSure) return UNCLEAR;
  }
  const effect = sideEffect(reading);
  if (effect) return named === 'shows' ? UNCLEAR : says(false, 'description', effect.verb);
  if (named === 'reads')
    return described === 'shows' && !nameIsSure ? UNCLEAR : says(true, 'name', name.verb);
  if (named === 'shows' && nameIsSure) return UNCLEAR;
  if (described === 'reads') return says(true, 'description', lead.verb);
  if (named || described) return UNCLEAR;
  const subject = information(name);
  if (subject) return says(true, 'name', subject);
  if (name.verb || lead.verb) return UNCLEAR;
  const topic =
    information(lead) ??
    withSense(lead.terms, 'prose') ??
    clauses.find((clause) => effectOf(clause) === 'reads')?.verb;
  return topic ? says(true, 'description', topic) : UNCLEAR;
}
