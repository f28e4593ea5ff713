import { validateWithAjv } from '../../src/schema/ajv-validator.ts';

onmessage = ({ data: { schema, value } }: MessageEvent<{ schema: string; value: string }>) => {
  postMessage(validateWithAjv(schema, value));
};
postMessage('ready');
