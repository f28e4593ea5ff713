import * as v from 'valibot';
import { ScenarioSchema } from '../../src/scenarios/scenario.ts';
import { openCollection } from '../host/collection.ts';

const StoredSchema = v.object({ origin: v.string(), scenario: ScenarioSchema });

export const storedScenarios = openCollection({ name: 'scenario', version: 1, schema: StoredSchema });
