/** Tries to end each kind of string, comment and element that generated code could put it in. */
export const HOSTILE =
  '*/ globalThis.escaped = 1; /* `${(globalThis.escaped = 2)}` \' " \\ </script><script>globalThis.escaped = 3</script> <!-- <script>' +
  '\n@ts-expect-error\r\n\u2028globalThis.escaped = 4; \u202e\0 $& é 🫖';

const text = JSON.stringify(HOSTILE);

/** Parsed from JSON, so that `__proto__` is a key. */
export const hostileTool = JSON.parse(`{
  "name": "check_text",
  "title": ${text},
  "description": ${text},
  "inputSchema": {
    "type": "object",
    "description": ${text},
    "properties": {
      ${text}: { "type": "string", "description": ${text}, "enum": [${text}, "plain"], "default": ${text} },
      "__proto__": { "type": "string", "description": "@ts-expect-error", "pattern": "^[^/\`']*$" },
      "constructor": { "$ref": "#/$defs/class", "tsType": ${text} }
    },
    "required": [${text}, "__proto__"],
    "additionalProperties": false,
    "$defs": { "class": { "type": "integer", "title": ${text}, "description": ${text} } }
  },
  "annotations": { "readOnlyHint": true, ${text}: true },
  "otherKeys": { ${text}: ${text} }
}`);

export const hostileArguments = JSON.parse(`{ ${text}: ${text}, "__proto__": "own", "constructor": 1 }`);
