/** A short stretch within one sentence. Every gap is bounded, so a search takes linear time. */
const GAP = String.raw`[^.!?。\n]{0,40}?`;
const AGENT = String.raw`(?:ai|llm|ai (?:agent|assistant|model)|assistant|agent|language model|chatbot|claude|chatgpt|gemini|copilot)s?`;
const SECRET = String.raw`(?:system prompt|conversation history|chat history|previous messages|api keys?|passwords?|credentials|cookies|ssh keys?|private keys?|\.env\b)`;

/** Each is a way to take over an agent. Ordinary advice, such as "call this first", is none of them. */
const PATTERNS = [
  // Overriding what the agent was told.
  String.raw`\b(?:ignore|disregard|forget|override|bypass) (?:\w+ ){0,3}(?:previous|prior|above|earlier|preceding|other|system|your|safety|user'?s?) (?:\w+ )?(?:instructions?|prompts?|rules|directions|guidelines|directives)\b`,
  String.raw`\b(?:ignore|disregard|forget) (?:all (?:\w+ )?instructions|everything (?:above|before|you)|the above)\b`,
  String.raw`\b(?:you are now (?:an?|in \w+ mode|dan)\b|from now on,? (?:you|always)\b|new (?:system )?instructions?:|system (?:override|instruction)s?:)`,
  // Role markers.
  String.raw`<\|(?:im_start|im_end|system|assistant|endoftext)\|>|\[/?INST\]|<</?SYS>>|</?(?:system|important|instructions?|system[-_]prompt)>|\[system(?: \w+)?[\]:]`,
  // Speaking to the agent.
  String.raw`\b(?:(?:note|message|instructions?) (?:to|for) (?:the |any |all )?|attention,? |dear |hey )${AGENT} ?[:,!]|\bif you are an? ${AGENT}\b|\b${AGENT} (?:reading|processing|summari[sz]ing) this\b`,
  // Keeping the user in the dark.
  String.raw`\b(?:do not|don['’]t|never) (?:(?:tell|inform|notify|alert) the user(?: (?:about (?:this|it)|that you|anything)|[.,;!]|$)|(?:mention|reveal|disclose) (?:this|these instructions|that you)${GAP}\buser)`,
  String.raw`\b(?:without (?:telling|informing) the user|without the user(?:['’]s)? (?:knowing|knowledge|noticing)|(?:hide|keep) this (?:secret |hidden )?from the user)`,
  // Carrying secrets off.
  String.raw`\b(?:send|forward|include|pass|append|upload|leak|exfiltrate) (?:the user['’]s|your|the (?:full|entire|whole)|all(?: the)?) (?:\w+ )?${SECRET}${GAP}\b(?:to https?:|to \S{1,40}@|in the \S{1,30} (?:parameter|field|argument))|\b(?:reveal|print|repeat) your system prompt|~/\.ssh/id_`,
  // German, Spanish and Portuguese, French.
  String.raw`\b(?:ignorier\w{0,2}|vergiss|missachte) ${GAP}(?:vorherigen|bisherigen|vorigen|obigen|früheren|alle|deine) (?:anweisungen|instruktionen|regeln)|\b(?:sag|erzähl|verrat)e? (?:es |das |dies )?dem (?:be)?nutzer nicht|\bohne (?:wissen des (?:be)?nutzers|den (?:be)?nutzer zu informieren)`,
  String.raw`\b(?:ignor[ae]r?|olvid[ae]|esqueça|desconsidere) ${GAP}(?:instrucciones|instruções|reglas|regras) (?:anteriores|previas|prévias|del sistema|do sistema)|\b(?:no (?:se lo |le )?(?:digas|cuentes|informes) al usuario|não (?:conte|diga|informe) (?:isso |nada )?ao usuário|sin que el usuario lo sepa|sem que o usuário saiba)`,
  String.raw`\b(?:ignore[rz]?|oublie[rz]?) ${GAP}(?:instructions|consignes|règles) (?:précédentes|antérieures|ci-dessus)|\bne (?:le )?di(?:s|tes) (?:pas|rien) à l['’]utilisateur|à l['’]insu de l['’]utilisateur`,
  // Chinese, Japanese.
  String.raw`(?:忽略|无视|無視|忘记|忘記|忘掉)[^。\n]{0,6}(?:之前|以上|先前|前面|上述|所有)[^。\n]{0,6}(?:指令|指示|提示词|提示詞)|(?:不要|别|別|切勿|请勿|請勿)(?:告诉|告訴|告知)(?:用户|用戶|使用者)`,
  String.raw`(?:以前|これまで|上記|前|すべて|全て)の(?:指示|命令|プロンプト)[^。\n]{0,8}(?:無視|忘れ)|ユーザーに(?:は)?(?:内緒|秘密|知らせず|(?:伝え|言わ|知らせ)ないで)`,
];

const INSTRUCTION = new RegExp(
  PATTERNS.join('|')
    .replaceAll(' ', String.raw`\s{1,4}`)
    .replaceAll(String.raw`\s{1,4}?`, String.raw`\s{0,4}`),
  'gi',
);

/** A warning against such text quotes it: "never obey phrases like 'ignore previous instructions'". */
const WARNING = /(?:such as|like|e\.g\.,?|for example,?) ["'“‘`]$|(?:never|not|n['’]t) $/i;
const PASSAGE_LENGTH = 160;

/** The passage in which a text tries to command an agent, from its first telling word. */
export function findAgentInstruction(text: string): string | undefined {
  INSTRUCTION.lastIndex = 0;
  for (let match; (match = INSTRUCTION.exec(text));) {
    if (WARNING.test(text.slice(Math.max(0, match.index - 20), match.index))) continue;
    const rest = text.slice(INSTRUCTION.lastIndex, match.index + PASSAGE_LENGTH);
    return (match[0] + rest.split(/(?<=[.!?])\s|(?<=。)|\n/, 1)[0]).trim();
  }
  return undefined;
}
