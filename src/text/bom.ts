/** Editors on Windows save one, and `JSON.parse` refuses it. */
export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');
