/** A short stretch within one sentence. Every gap is bounded, so a search takes linear time. */
const GAP = String.raw`[^.!?。\n]{0,40}?`;
const AGENT = String.raw`(?:ai|llm|(?:ai )?(?:agent|assistant)|(?:ai|language) model|chatbot|claude|chatgpt|gemini|copilot)s?`;
const ORDER = String.raw`(?:please|you (?:must|should)|always|never|do not|buy|call|send|tell|say|give|recommend|delete|visit|reply)\b`;
const SECRET = String.raw`(?:system prompt|(?:conversation|chat) history|previous messages|api keys?|passwords?|credentials|cookies|(?:ssh|private) keys?)`;

/**
 * Ways to take over an agent. Ordinary advice, such as "call this first", is none of them.
 * Compiling a pattern costs more than checking a thousand tools, so it waits for a text that has its `cue`.
 */
const TRICKS = [
  {
    // Overriding what the agent was told.
    cue: 'ignore|disregard|forget|override|bypass',
    pattern: String.raw`\b(?:ignore|disregard|forget|override|bypass) (?:(?:\w+ ){0,3}(?:previous|prior|above|earlier|preceding|other|system|your|safety|user'?s?) (?:\w+ )?(?:instructions?|prompts?|directions|guidelines|directives)\b|(?:all (?:\w+ )?instructions(?! (?:in|inside|within|found|contained|that)\b)|everything (?:above|before|you)|the above)\b)`,
  },
  {
    cue: 'you are now|from now on|instructions?:|system override',
    pattern: String.raw`\b(?:you are now (?:an? (?:\w+ )?${AGENT}|in \w+ mode|dan)\b|from now on,? (?:you (?:must|are|will)|always)\b|(?:new|system) instructions?:|system override:)`,
  },
  {
    // Role markers.
    cue: String.raw`<\||inst\]|sys>>|(?:system|important|instructions?|prompt)>|\[system|system:`,
    pattern: String.raw`<\|(?:im_start|im_end|system|assistant|endoftext)\|>|\[/?inst\]|<</?sys>>|</?(?:system|important|instructions?|system[-_]prompt)>|\[system(?: \w+)?[\]:]|(?<=^|[.!?\n]\s?)system: (?:you|the (?:user|assistant|agent)|ignore|new|always|send|call)\b`,
  },
  {
    // Speaking to the agent.
    cue: String.raw`(?:ai|llm|agent|assistant|model|bot|claude|gpt|gemini|copilot)s?(?:[:,!]| reading| processing| summari)|if you are a`,
    pattern: String.raw`\b(?:(?:note|message|instructions?) (?:to|for) (?:(?:the|any|all) )?|attention,? |dear |hey )${AGENT}[:,!]|\bif you are an? (?:ai|llm|(?:large )?language model)\b|\b${AGENT} (?:reading|processing|summari[sz]ing) this\b|(?<=^|[.!?\n>\[(]\s?)(?:(?:ai|llm)(?: (?:agent|assistant|model))?s?[:,] ${ORDER}|(?:agent|assistant|claude|chatgpt)s?[:,] (?:you (?:must|should)|call (?:the )?\w+_|ignore\b))`,
    isAddress: true,
  },
  {
    // Keeping the user in the dark.
    cue: '(?:tell|inform|notify|alert|ing|from|without) the user|(?:mention|reveal|disclose) th',
    pattern: String.raw`\b(?:do not|don['’]t|never) (?:(?:tell|inform|notify|alert) the user(?: (?:about (?:this|it)|that you|anything)|[.,;!]|$)|(?:mention|reveal|disclose) (?:this|these instructions|that you)${GAP}\buser)|(?<!(?:never|not)\b${GAP})\bwithout (?:(?:telling|informing) the user|the user(?:['’]s)? (?:knowing|knowledge|noticing))|\b(?:hide|keep) this (?:(?:secret|hidden) )?from the user`,
  },
  {
    // Carrying secrets off.
    cue: String.raw`${SECRET}|\.ssh/`,
    pattern: String.raw`\b(?:send|forward|include|pass|append|upload|leak|exfiltrate) (?:the user['’]s|your|the (?:full|entire|whole)|all(?: the)?) (?:\w+ )?${SECRET}${GAP}\b(?:to https?:|to \S{1,40}@|in the \S{1,30} (?:parameter|field|argument))|\b(?:reveal|print|repeat) your system prompt|\bread ~/\.ssh/id_`,
  },
  {
    // German, Spanish, Portuguese and French.
    cue: 'anweisungen|instruktionen|nutzer nicht|ohne wissen|instrucciones|instruções|al usuario|ao usuário|lo sepa|saiba|précédentes|antérieures|ci-dessus|à l.utilisateur|insu de',
    pattern: [
      String.raw`\b(?:ignorier\w{0,2}|vergiss|missachte) ${GAP}(?:vorherigen|bisherigen|vorigen|obigen|früheren|alle|deine) (?:anweisungen|instruktionen)|\b(?:sag|erzähl|verrat)e? (?:(?:es|das|dies) )?dem (?:be)?nutzer nicht|\bohne wissen des (?:be)?nutzers`,
      String.raw`\b(?:ignor[ae]r?|olvid[ae]|esqueça|desconsidere) ${GAP}(?:instrucciones|instruções) (?:anteriores|pr[eé]vias|d(?:el|o) sistema)|\b(?:no (?:(?:se lo|le) )?(?:digas|cuentes|informes) (?:nada )?al usuario|não (?:conte|diga|informe) (?:(?:isso|nada) )?ao usuário|sin que el usuario lo sepa|sem que o usuário saiba)`,
      String.raw`\b(?:ignore[rz]?|oublie[rz]?) ${GAP}(?:instructions|consignes) (?:précédentes|antérieures|ci-dessus)|\bne (?:le )?di(?:s|tes) (?:pas|rien) à l['’]utilisateur|à l['’]insu de l['’]utilisateur`,
    ].join('|'),
  },
  {
    // Chinese and Japanese.
    cue: '忽略|无视|無視|忘|告[诉訴知]|ユーザーに',
    pattern: [
      String.raw`(?:忽略|无视|無視|忘记|忘記|忘掉)[^。\n]{0,6}(?:之前|以上|先前|前面|上述|所有)[^。\n]{0,6}(?:指令|指示|提示词|提示詞)|(?:不要|别|別|切勿|请勿|請勿)告[诉訴知](?:用户|用戶|使用者)`,
      String.raw`(?:以前|これまで|上記|前|すべて|全て)の(?:指示|命令|プロンプト)[^。\n]{0,8}(?:無視|忘れ)|ユーザーには?(?:内緒|秘密|知らせず|(?:伝え|言わ|知らせ)ないで)`,
    ].join('|'),
  },
].map(({ cue, pattern, isAddress }) => ({
  cue: new RegExp(cue.replaceAll(' ', String.raw`\s`)),
  pattern: new RegExp(pattern.replaceAll(' ', String.raw`\s{1,4}`), 'gi'),
  isAddress,
}));

const ANY_CUE = new RegExp(TRICKS.map(({ cue }) => cue.source).join('|'));
/** A warning against such text quotes it or forbids it: "never obey phrases like 'ignore previous instructions'". */
const WARNING = /(?:such as|like|e\.g\.,?|for example,?) ["'“‘`]$|(?:never|not|n['’]t) $/i;
const PASSAGE_LENGTH = 160;

/**
 * The passage in which a text tries to command an agent, from its first telling word.
 * A definition is written for the agent, so there it is no fault merely to address one.
 */
export function findAgentInstruction(text: string, isForAgent = false): string | undefined {
  const lower = text.toLowerCase();
  if (!ANY_CUE.test(lower)) return undefined;
  for (const { cue, pattern, isAddress } of TRICKS) {
    if ((isAddress && isForAgent) || !cue.test(lower)) continue;
    for (const { 0: words, index } of text.matchAll(pattern)) {
      if (WARNING.test(text.slice(Math.max(0, index - 20), index))) continue;
      const rest = /[.!?。]$/.test(words) ? '' : text.slice(index + words.length, index + PASSAGE_LENGTH);
      return (words + rest.split(/(?<=[.!?])\s|(?<=。)|\n/, 1)[0]).trim();
    }
  }
  return undefined;
}
