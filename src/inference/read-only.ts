import type { Clause } from './grammar/clause.ts';
import type { Reading } from './reading.ts';
import { means, plays, termMeaning } from './term.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';
import { FOREIGN, INFORMATION, Meaning, Role } from './vocabulary.ts';

type Effect = 'reads' | 'writes' | 'shows' | undefined;

function effectOf({ verb, terms }: Clause): Effect {
  if (!verb?.act) return undefined;
  if (verb.act === 'read') return 'reads';
  if (verb.act === 'view') return 'shows';
  if (verb.act !== 'do') return 'writes';
  // "Run a search", "generate a summary", "execute a trade".
  const object = terms.find((term) => term.act ?? term.isNoun);
  if (object?.act === 'read' || means(object, Meaning.facts)) return 'reads';
  return means(object, Meaning.deal) || object?.act === 'change' || object?.act === 'send'
    ? 'writes'
    : undefined;
}

/** A further clause in which the tool, and not the agent, changes something: "… and marks them as read". */
function sideEffectOf({ clauses, lead }: Reading): Inference | undefined {
  const clause = clauses.find(
    (other) => other !== lead && other.isOwn && !other.verb?.isGuess && effectOf(other) === 'writes',
  );
  return clause && says(false, 'description', clause.verb);
}

function underWritingName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  const head = name.terms.at(-1);
  const isVerbal =
    !name.verb?.isNoun || (plays(name.verb, Role.imperative) && head && !means(head, INFORMATION));
  if (isVerbal || described === 'writes') return says(false, 'name', name.verb);
  // The name's "verb" may be a noun, as in `order_status` or `book_info`.
  if (described === 'reads') return sideEffectOf(reading) ?? says(true, 'description', lead.verb);
  if (described === 'shows') return sideEffectOf(reading) ?? UNCLEAR;
  if (means(head, INFORMATION)) return lead.verb ? UNCLEAR : says(true, 'name', head);
  return head || lead.verb ? says(false, 'name', name.verb) : UNCLEAR;
}

function underReadingName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  const { verb } = lead;
  if (
    described === 'writes' &&
    verb &&
    !verb.isGuess &&
    (!verb.isNoun || plays(lead.terms[0], Role.article))
  ) {
    // A reading tool may "create a summary" or "send a query", and a search may "set the filter".
    if (verb.act === 'destroy' || verb.act === 'remove' || verb.act === 'change') {
      return means(lead, Meaning.slight) ? UNCLEAR : says(false, 'description', verb);
    }
    const yieldsInformation = means(lead, INFORMATION) || lead.terms.some((term) => term.act === 'read');
    if (name.verb?.isNoun && !yieldsInformation) return says(false, 'description', verb);
  }
  // `search_catalog`, "Brings up a product's page".
  const isShown =
    described === 'shows' &&
    name.verb?.isNoun &&
    !reading.clauses.some((clause) => clause.verb?.act === 'read');
  return sideEffectOf(reading) ?? (isShown ? UNCLEAR : says(true, 'name', name.verb));
}

/** Navigation is fairly called either read-only or not, whichever verb describes it. */
function underShowingName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  if (!name.verb?.isNoun) return UNCLEAR;
  if (described === 'writes' && !lead.verb?.isGuess) return says(false, 'description', lead.verb);
  return described === 'reads' ? (sideEffectOf(reading) ?? says(true, 'description', lead.verb)) : UNCLEAR;
}

function withoutAnyVerb({ nameWords, lead, clauses, terms }: Reading): Inference {
  const [first, second] = terms;
  // `conjure_light`, "Conjures light": an unlisted verb, inflected.
  if (first && !first.isKnown && first.lemmas.indexOf(nameWords[0] ?? '') > 0)
    return says(false, 'name', first);
  const topic = termMeaning(lead, INFORMATION | FOREIGN | Meaning.prose);
  const evidence = topic ?? clauses.find((clause) => effectOf(clause) === 'reads')?.verb;
  if (evidence) return says(true, 'description', evidence);
  const isNounPhrase = plays(first, Role.relative) || plays(second, Role.relative | Role.of);
  return isNounPhrase ? { value: true, because: 'the description only names what is returned' } : UNCLEAR;
}

function underSilentName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  const subject = termMeaning(name, INFORMATION);
  if (described === 'writes' && !(lead.verb?.isGuess && subject))
    return says(false, 'description', lead.verb);
  const sideEffect = sideEffectOf(reading);
  if (sideEffect) return sideEffect;
  if (described === 'reads') return says(true, 'description', lead.verb);
  if (described === 'shows' || name.verb) return UNCLEAR;
  if (subject) return says(true, 'name', subject);
  return lead.verb ? UNCLEAR : withoutAnyVerb(reading);
}

export function inferReadOnly(reading: Reading): Inference {
  const named = effectOf(reading.name);
  const described = effectOf(reading.lead);
  const claim = termMeaning(reading, Meaning.harmless);
  // A tool that says "delete" twice is not read-only for saying so, or for having a dry run.
  const belies = described === 'writes' && (named === 'writes' || reading.lead.verb?.act === 'destroy');
  if (claim && !belies) return says(true, 'description', claim);
  if (named === 'writes') return underWritingName(reading, described);
  if (named === 'reads') return underReadingName(reading, described);
  return named === 'shows' ? underShowingName(reading, described) : underSilentName(reading, described);
}
