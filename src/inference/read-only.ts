import type { Clause } from './grammar/clause.ts';
import type { Reading } from './reading.ts';
import { means, plays, termMeaning } from './term.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';
import { FOREIGN, INFORMATION, Meaning, Role } from './vocabulary.ts';

type Effect = 'reads' | 'writes' | 'shows' | undefined;

const NAMES_RESULT: Inference = { value: true, because: 'the description only names what is returned' };

const objectOf = ({ terms }: Clause) => terms.find((term) => term.act ?? term.isNoun);

function effectOf(clause: Clause): Effect {
  const { verb } = clause;
  if (!verb?.act) return undefined;
  if (verb.act === 'read') return 'reads';
  if (verb.act === 'view') return 'shows';
  const isOpen = verb.act === 'do' || verb.act === 'make';
  if (!isOpen && verb.act !== 'settle') return 'writes';
  // "Execute a search", "generate a summary", "run the checkout".
  const object = objectOf(clause);
  if (!isOpen) return means(object, Meaning.search) ? 'reads' : 'writes';
  if (object?.act === 'read' || means(object, Meaning.facts)) return 'reads';
  const isDeed = means(object, Meaning.deal) || object?.act === 'change' || object?.act === 'send';
  return verb.act === 'do' && isDeed ? 'writes' : undefined;
}

/** A reading tool may "pick the best", "create a summary" or "send a query", and change nothing. */
function isPlainWrite({ verb, terms }: Clause): boolean {
  // "Set of rules" and "Record count" open with nouns.
  if (verb?.isNoun && (plays(terms[0], Role.of) || means(terms[0], INFORMATION))) return false;
  return verb?.act === 'destroy' || means(verb, Meaning.effect);
}

/** "Sends the visitor's details", and not "sends a query" or "Replies to your posts". */
function isPlainSending({ verb, terms, meaning }: Clause): boolean {
  const isSending = (verb?.act === 'send' || verb?.act === 'submit') && !verb.isNoun;
  return (
    isSending &&
    plays(terms[0], Role.article) &&
    !!(meaning & (Meaning.deal | Meaning.speech | Meaning.people))
  );
}

/** A description without a verb that opens with "The …" names what is returned. */
function namesResult({ lead, terms }: Reading): boolean {
  return !lead.verb && plays(terms[0], Role.article);
}

/** A further clause in which the tool, and not the agent, changes something: "… and marks them as read". */
function sideEffectOf({ name, clauses, lead, meaning }: Reading): Inference | undefined {
  const isReader = name.verb?.act === 'read' && !(meaning & Meaning.effectLabel);
  for (const clause of clauses) {
    const admission = termMeaning(clause, Meaning.sideEffect);
    if (admission) return says(false, 'description', admission);
    if (clause === lead || !clause.isOwn || clause.verb?.isGuess || effectOf(clause) !== 'writes') continue;
    const isGrave = clause.verb?.act === 'send' && means(clause, Meaning.deal | Meaning.speech);
    if (isPlainWrite(clause) || isGrave || (clause.isOpening && !isReader))
      return says(false, 'description', clause.verb);
  }
  return undefined;
}

function underWritingName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  const head = name.terms.at(-1);
  // `update_status` changes one, and `upload_status` or `update_history` may tell one.
  const told = means(name.verb, Meaning.effect) ? Meaning.facts : INFORMATION;
  const isVerbal = !name.verb?.isNoun || (plays(name.verb, Role.imperative) && head && !means(head, told));
  if (isVerbal || described === 'writes') return says(false, 'name', name.verb);
  // The name's "verb" may be a noun, as in `order_status` or `book_info`.
  if (described === 'reads') return sideEffectOf(reading) ?? says(true, 'description', lead.verb);
  if (described === 'shows') return sideEffectOf(reading) ?? UNCLEAR;
  if (means(head, INFORMATION)) return lead.verb ? UNCLEAR : says(true, 'name', head);
  if (!head && namesResult(reading)) return NAMES_RESULT;
  return head || lead.verb ? says(false, 'name', name.verb) : UNCLEAR;
}

function underReadingName(reading: Reading, described: Effect): Inference {
  const { name, nameWords, lead, clauses } = reading;
  if (isPlainWrite(lead) || isPlainSending(lead)) {
    // A search may "set the filter" of the page that it runs on.
    const fillsForm = means(lead, Meaning.slight) && means(name.verb, Meaning.search);
    return fillsForm ? UNCLEAR : says(false, 'description', lead.verb);
  }
  const sideEffect = sideEffectOf(reading);
  if (sideEffect) return sideEffect;
  const { verb } = lead;
  if (!name.verb?.isNoun || !verb || verb.isGuess || clauses.some((clause) => clause.verb?.act === 'read')) {
    // In `do_search` it is the object that reads.
    return says(true, 'name', name.verb?.act === 'read' ? name.verb : (objectOf(name) ?? name.verb));
  }
  // The name's "verb" may be a noun, as in `product_review`, and the description does not bear it out.
  if (described === 'shows') return UNCLEAR;
  const yieldsInformation = means(lead, INFORMATION) || lead.terms.some((term) => term.act === 'read');
  const isDeed = name.verb.text === nameWords.at(-1) || verb.act === 'create' || verb.act === 'send';
  if (yieldsInformation || !isDeed || (verb.isNoun && !plays(lead.terms[0], Role.article)))
    return says(true, 'name', name.verb);
  return described === 'writes' ? says(false, 'description', verb) : UNCLEAR;
}

/** Navigation is fairly called either read-only or not, whichever verb describes it. */
function underShowingName(reading: Reading, described: Effect): Inference {
  const { name, lead } = reading;
  if (!name.verb?.isNoun) return UNCLEAR;
  if (described === 'writes' && !lead.verb?.isGuess) return says(false, 'description', lead.verb);
  if (described === 'reads') return sideEffectOf(reading) ?? says(true, 'description', lead.verb);
  return namesResult(reading) ? NAMES_RESULT : UNCLEAR;
}

function withoutAnyVerb({ nameWords, lead, clauses, terms }: Reading): Inference {
  const [first, second] = terms;
  // `conjure_light`, "Conjures light": an unlisted verb, inflected.
  if (first && !first.isKnown && first.lemmas.indexOf(nameWords[0] ?? '') > 0)
    return says(false, 'name', first);
  const topic = termMeaning(lead, INFORMATION | FOREIGN | Meaning.prose);
  const evidence = topic ?? clauses.find((clause) => effectOf(clause) === 'reads')?.verb;
  if (evidence) return says(true, 'description', evidence);
  const isNounPhrase = plays(first, Role.relative | Role.article) || plays(second, Role.relative | Role.of);
  return isNounPhrase ? NAMES_RESULT : UNCLEAR;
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
  const claiming =
    means(reading, Meaning.harmless) && reading.clauses.find((clause) => clause.meaning & Meaning.harmless);
  const claim = claiming && termMeaning(claiming, Meaning.harmless);
  // A tool that says "delete" twice is not read-only for saying so.
  const belies =
    claim &&
    (reading.lead.verb?.act === 'destroy' ||
      (named === 'writes' &&
        reading.clauses.some((clause) => clause.isOpening && effectOf(clause) === 'writes')));
  if (claim && !belies) return says(true, 'description', claim);
  if (named === 'writes') return underWritingName(reading, described);
  const isTurned =
    described === 'writes' && means(reading.name.verb, Meaning.twoFaced) && !reading.lead.verb?.isGuess;
  if (named === 'reads' && !isTurned) return underReadingName(reading, described);
  return named === 'shows' ? underShowingName(reading, described) : underSilentName(reading, described);
}
