import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DRAFT_FORMAT } from '../../src/drafts/draft.ts';

// Frozen: users have this in their storage. Never edit it to make a test pass.
const VERSION_1 = String.raw`{"createdAt":1799100000000,"name":"find_rooms","title":"Find rooms","does":"Finds free rooms.","callWhen":"the user travels","prerequisites":"a city","limitations":"20 rooms","effectKind":"none","sideEffects":"","annotations":{"untrustedContentHint":false,"debugging":true},"inputSchema":"{\"type\": \"object\"}","outputSchema":"","sampleResult":"{\"half\": "}`;

test('a draft of version 1 opens whole', () => {
  expect(DRAFT_FORMAT).toMatchObject({ name: 'draft', version: 1 });
  expect(v.parse(DRAFT_FORMAT.schema, JSON.parse(VERSION_1))).toEqual(JSON.parse(VERSION_1));
});
