import type { Clause } from './grammar/clause.ts';
import type { Reading } from './reading.ts';
import { means, plays, termMeaning, type Term } from './term.ts';
import { NO_SIGN, says, UNCLEAR, type Inference } from './verdict.ts';
import { ANY_NOUN, INFORMATION, Meaning, Role } from './vocabulary.ts';

/** The terms that make a clause grave, `false` where it is plainly slight, `undefined` where it is silent. */
type Gravity = { verb: Term; object?: Term } | false | undefined;

const COMMITMENT = Meaning.deal | Meaning.speech;
const THING = ANY_NOUN & ~Meaning.noun;
const DENIAL_REACH = 5;

/** The nouns that the verb acts on, the head last. A place or a purpose is not among them. */
function objectsOf({ terms }: Clause, isVerbFirst: boolean): Term[] {
  if (!isVerbFirst) return terms.filter((term) => term.meaning & THING).slice(-2);
  const end = terms.findIndex((term) => term.role & (Role.preposition | Role.relative | Role.open));
  return terms.filter((term, index) => term.meaning & THING && (end === -1 || index < end));
}

function gravityOf(clause: Clause, isVerbFirst: boolean): Gravity {
  const { verb } = clause;
  if (!verb || verb.act === 'read' || verb.act === 'change' || verb.act === 'make') return undefined;
  if (verb.act === 'send') return { verb };
  if (verb.act === 'prepare' || verb.act === 'view') return false;
  const objects = objectsOf(clause, isVerbFirst);
  const head = objects.at(-1);
  const isSlight = means(head, Meaning.slight | INFORMATION) && !means(head, COMMITMENT);
  const object = isSlight ? undefined : objects.findLast((term) => term.meaning & COMMITMENT);
  if (verb.act === 'destroy') return !means(head, Meaning.slight) && { verb };
  if (verb.act === 'submit')
    return (object !== undefined || !means(head, Meaning.slight)) && { verb, object };
  if (verb.act === 'settle' || verb.act === 'do') return object && { verb, object };
  if (verb.act === 'create' && means(head, Meaning.slight)) return false;
  // "Adds the ticket to the cart".
  if (means(clause, Meaning.slight)) return undefined;
  if (verb.act === 'create') return object && object === head ? { verb, object } : undefined;
  const loss = means(object, Meaning.deal) ? object : means(head, Meaning.vital) && head;
  return loss ? { verb, object: loss } : undefined;
}

/** "Nothing is sent" and "without placing the order", but not "is not a reply". */
function commits(term: Term, index: number, denied: Term[]): boolean {
  const isDeed = (term.act === 'send' || term.act === 'submit') && !plays(denied[index - 1], Role.article);
  return index < DENIAL_REACH && (isDeed || means(term, Meaning.deal));
}

/** What shows that the tool stops short of the deed that its words suggest. */
function reprieveOf({ name, lead, clauses }: Reading, isSaidTwice: boolean): Inference | undefined {
  const undoing = clauses.find((clause) => clause.meaning & Meaning.reversible);
  if (undoing) return says(false, 'description', termMeaning(undoing, Meaning.reversible));
  const act = name.verb?.act ?? lead.verb?.act;
  if (act === 'destroy' || (isSaidTwice && act !== 'create')) return undefined;
  const draft = termMeaning(name, Meaning.draft) ?? termMeaning(lead, Meaning.draft);
  if (draft && act !== 'send' && lead.verb?.act !== 'send') return says(false, 'definition', draft);
  const denied = clauses.find((clause) => clause.denied.some(commits))?.denied.find(commits);
  // A booking is a booking, though no card is charged.
  const isOtherDeed = isSaidTwice && means(name, Meaning.deal) && denied?.act === 'send';
  return denied && !isOtherDeed
    ? { value: false, because: `the description denies "${denied.text}"` }
    : undefined;
}

/** Whether the description takes back what a grave name says. */
function softensName({ name, lead }: Reading, described: Gravity): boolean {
  const { verb, terms } = lead;
  // `order_columns`: "Rearranges …".
  if (verb?.act === 'change') return !!name.verb?.isNoun && !verb.isGuess && !verb.isNoun;
  if (described !== false || verb?.act === 'create') return false;
  // To "open a thread" is to create one, and to "open the booking form" is not.
  const begins = verb?.isNoun && means(terms[1], COMMITMENT) && !terms[2]?.isNoun;
  return !(begins && name.verb?.act === 'create');
}

/** An author who has a removal confirmed first thinks it grave. */
function cautionOf(reading: Reading): Inference | undefined {
  const { name, lead } = reading;
  if (name.verb?.act !== 'remove' || means(name, Meaning.slight) || means(lead, Meaning.caution))
    return undefined;
  const caution = termMeaning(reading, Meaning.caution);
  return caution && says(true, 'definition', name.verb, caution);
}

function signInDescription(
  { name, lead, clauses, lexicon }: Reading,
  named: Gravity,
  isWriter: boolean,
): Inference | undefined {
  const act = name.verb?.act;
  // `start_checkout` may well finish it; `delete_filter` stays slight in any words.
  const mayBeGrave = named !== false || act === 'prepare' || (act === 'view' && isWriter);
  for (const clause of clauses) {
    const final = isWriter && termMeaning(clause, Meaning.final);
    if (final) return says(true, 'description', final);
    const undoing = isWriter && clause.denied.find((term) => term.meaning & Meaning.reversible);
    if (undoing) return { value: true, because: `the description denies "${undoing.text}"` };
    // Under `get_inbox`, "Replies to your posts" is a noun phrase.
    const isNounPhrase = act === 'read' && clause === lead && lead.verb?.isNoun;
    const grave =
      mayBeGrave &&
      clause.isOwn &&
      !isNounPhrase &&
      gravityOf(clause, lexicon.vocabulary.verbPlace === 'first');
    if (grave) return says(true, 'description', grave.verb, grave.object);
  }
  return undefined;
}

export function inferConsequential(reading: Reading, readOnly: Inference): Inference {
  if (readOnly.value) return NO_SIGN;
  const named = gravityOf(reading.name, true);
  const described = gravityOf(reading.lead, reading.lexicon.vocabulary.verbPlace === 'first');
  const sign =
    named && !softensName(reading, described)
      ? says(true, 'name', named.verb, named.object)
      : (cautionOf(reading) ?? signInDescription(reading, named, readOnly.value === false));
  if (sign) return reprieveOf(reading, Boolean(named && described)) ?? sign;
  return named || readOnly.value === undefined ? UNCLEAR : NO_SIGN;
}
