import type { Command } from '../src/protocol/commands.ts';
import { openHookEnd } from './channel.ts';
import { endAttachment, onPageHide } from './hook/attachment.ts';
import { running, unclaimed } from './hook/calls.ts';
import { discover, reportRuntime, watchForContexts } from './hook/discovery.ts';
import { addDraft, removeDraft } from './hook/drafts.ts';
import { watchFormCalls } from './hook/form-calls.ts';
import { reportJsonLd, watchForms } from './hook/form-watch.ts';
import { parse } from './hook/natives.ts';
import { flush, setReceiver } from './hook/outbox.ts';
import { replayRegistry } from './hook/registry.ts';
import { reportMissingApi } from './hook/removed-api.ts';
import { abort, run } from './hook/run.ts';

const detach = (): void => {
  setReceiver(undefined);
  endAttachment();
  running.clear();
  unclaimed.clear();
};

const attach = (): void => {
  detach();
  discover(false);
  setReceiver((batch) => send(batch));
  replayRegistry();
  reportMissingApi();
  watchFormCalls();
  watchForms(() => discover(false));
  onPageHide(flush);
  // Last, since it tells the panel that an empty list is really empty.
  reportRuntime();
  flush();
};

const obey = (command: Command): void => {
  switch (command.type) {
    case 'attach':
      return attach();
    case 'detach':
      return detach();
    case 'run':
      return void run(command.id, command.name, command.args);
    case 'abort':
      return abort(command.id);
    case 'read-json-ld':
      return reportJsonLd();
    case 'add-draft':
      return addDraft(command.definition, command.result);
    case 'remove-draft':
      return removeDraft(command.name);
  }
};

const send = openHookEnd((message) => obey(parse(message) as Command));
watchForContexts();
