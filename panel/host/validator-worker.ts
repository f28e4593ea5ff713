import { validateWithAjv } from '../../src/schema/ajv-validator.ts';

onmessage = ({ data }: MessageEvent<{ schema: string; value: string; isResult?: boolean }>) => {
  postMessage(validateWithAjv(data.schema, data.value, data.isResult));
};
postMessage('ready');
