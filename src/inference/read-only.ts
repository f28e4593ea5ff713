import { is, isInformation, withSense, type Clause } from './grammar/clause.ts';
import type { Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';

type Effect = 'reads' | 'writes' | 'shows' | undefined;

function effectOf({ verb, terms }: Clause): Effect {
  if (!verb?.act) return undefined;
  if (verb.act === 'read') return 'reads';
  if (verb.act === 'view') return 'shows';
  if (verb.act !== 'do') return 'writes';
  // "Run a search", "generate a summary", "run a script".
  const object = terms.find((term) => term.act ?? term.isNoun);
  if (!object) return undefined;
  if (object.act === 'read' || is(object, 'facts')) return 'reads';
  return is(object, 'deal') || object.act === 'change' || object.act === 'send' ? 'writes' : undefined;
}

/** A further clause in which the tool, and not the agent, changes something: "… and marks them as read". */
function sideEffectOf({ clauses, lead }: Reading): Inference | undefined {
  const clause = clauses.find(
    (other) => other !== lead && other.isOwn && !other.verb?.isGuess && effectOf(other) === 'writes',
  );
  return clause && says(false, 'description', clause.verb);
}

function underWritingName(reading: Reading): Inference {
  const { name, lead } = reading;
  const described = effectOf(lead);
  const head = name.terms.at(-1);
  const isVerbal = !name.verb?.isNoun || (is(name.verb, 'imperative') && head && !isInformation(head));
  if (isVerbal || described === 'writes') return says(false, 'name', name.verb);
  // The name's "verb" may be a noun, as in `order_status` or `book_info`.
  if (described === 'reads') return sideEffectOf(reading) ?? says(true, 'description', lead.verb);
  if (described === 'shows') return sideEffectOf(reading) ?? UNCLEAR;
  if (isInformation(head)) return described || lead.verb ? UNCLEAR : says(true, 'name', head);
  return head || lead.verb ? says(false, 'name', name.verb) : UNCLEAR;
}

function underReadingName(reading: Reading): Inference {
  const { name, lead } = reading;
  const { verb } = lead;
  const described = effectOf(lead);
  if (described === 'writes' && verb && !verb.isGuess) {
    const takesObject = !verb.isNoun || is(lead.terms[0], 'article');
    // A reading tool may "create a summary" or "send a query", and a search may "fill in" its form.
    const isPlainWrite = verb.act === 'destroy' || verb.act === 'remove' || verb.act === 'change';
    if (isPlainWrite && takesObject)
      return withSense(lead.terms, 'slight') ? UNCLEAR : says(false, 'description', verb);
    if (
      name.verb?.isNoun &&
      takesObject &&
      !lead.terms.some((term) => term.act === 'read' || isInformation(term))
    ) {
      return says(false, 'description', verb);
    }
  }
  const isShown = described === 'shows' && name.verb?.isNoun && !verb?.isNoun;
  return sideEffectOf(reading) ?? (isShown ? UNCLEAR : says(true, 'name', name.verb));
}

/** Navigation is fairly called either read-only or not, whichever verb describes it. */
function underShowingName(reading: Reading): Inference {
  const { name, lead } = reading;
  if (!name.verb?.isNoun) return UNCLEAR;
  const described = effectOf(lead);
  if (described === 'writes' && !lead.verb?.isGuess) return says(false, 'description', lead.verb);
  return described === 'reads' ? (sideEffectOf(reading) ?? says(true, 'description', lead.verb)) : UNCLEAR;
}

function underSilentName(reading: Reading): Inference {
  const { name, nameWords, lead, clauses, terms } = reading;
  const described = effectOf(lead);
  const subject = name.terms.find(isInformation);
  if (described === 'writes' && !(lead.verb?.isGuess && subject))
    return says(false, 'description', lead.verb);
  const sideEffect = sideEffectOf(reading);
  if (sideEffect) return sideEffect;
  if (described === 'reads') return says(true, 'description', lead.verb);
  if (described === 'shows') return UNCLEAR;
  if (subject && !name.verb) return says(true, 'name', subject);
  if (name.verb || lead.verb) return UNCLEAR;
  // `conjure_light`, "Conjures light": an unlisted verb, repeated.
  const [first, second] = terms;
  const isRepeated = first?.senses.size === 0 && first.lemmas.includes(nameWords[0] ?? '');
  if (isRepeated && (first.text !== nameWords[0] || second?.text === 'with'))
    return says(false, 'name', first);
  // A description without a verb names what the tool returns.
  const topic = lead.terms.find(
    (term) => isInformation(term) || is(term, 'prose') || is(term, 'speech') || is(term, 'outside'),
  );
  const evidence = topic ?? clauses.find((clause) => effectOf(clause) === 'reads')?.verb;
  if (evidence) return says(true, 'description', evidence);
  const isNounPhrase = is(first, 'relative') || is(second, 'relative') || is(second, 'of');
  return isNounPhrase ? { value: true, because: 'the description only names what is returned' } : UNCLEAR;
}

export function inferReadOnly(reading: Reading): Inference {
  const { name, lead, terms } = reading;
  const named = effectOf(name);
  const claim = withSense(terms, 'harmless');
  // A tool that says "delete" twice is not read-only for saying so, or for having a dry run.
  const belies = effectOf(lead) === 'writes' && (named === 'writes' || lead.verb?.act === 'destroy');
  if (claim && !belies) return says(true, 'description', claim);
  if (named === 'writes') return underWritingName(reading);
  if (named === 'reads') return underReadingName(reading);
  return named === 'shows' ? underShowingName(reading) : underSilentName(reading);
}
